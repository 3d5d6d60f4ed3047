import { describe, expect, it } from 'vitest';
import { ACME, head, podWithTerms, snapshotOf } from '../../../test/support/manifests.js';
import { Manifest } from '../files/manifest.js';
import { migrateManifest } from './migrate-manifest.js';
import { Migrator } from './migrate-object.js';

const snapshot = snapshotOf(ACME);

function migrate(text, options = {}) {
  const manifest = new Manifest(text);
  const migrator = new Migrator(snapshot, options);
  for (const { object } of manifest.objects()) migrator.survey(object);
  const { rewrite, findings, objects } = migrateManifest(migrator, manifest);
  return { text: rewrite.text, findings, recreate: objects.flatMap((each) => each.recreate) };
}

const labelled = (...lines) =>
  `${head()}  labels:\n${lines.map((line) => `    ${line}\n`).join('')}`;
const deployment = (selector, labels) => `${head('Deployment', 'apps/v1')}spec:
  selector: { matchLabels: { ${selector} } }
  template: { metadata: { labels: { ${labels} } } }
`;
const service = (selector) => `${head('Service')}spec: { selector: { ${selector} } }\n`;

describe('migrate', () => {
  it.each([
    [
      'renames in place',
      labelled("'acme.io/owner':  'a' # why", 'z: z'),
      labelled("'acme.io/team':  'a' # why", 'z: z'),
    ],
    ['rewrites a retired name', labelled('acme.io/squad: a'), labelled('acme.io/team: a')],
    ['converts the value', labelled('acme.io/gib: "2"'), labelled('acme.io/memory: "2048"')],
    [
      'writes both while dual',
      labelled('acme.io/both: a # why'),
      labelled('acme.io/both: a # why', 'acme.io/pool: a'),
    ],
    [
      'drops a name that is doubled',
      labelled('acme.io/owner: a', 'acme.io/team: a'),
      labelled('acme.io/team: a'),
    ],
    [
      'writes the old name too while dual',
      labelled('acme.io/pool: a'),
      labelled('acme.io/pool: a', 'acme.io/both: a'),
    ],
    ['renames in a selector', service('acme.io/owner: a'), service('acme.io/team: a')],
    [
      'does not narrow a selector while dual',
      service('acme.io/both: a'),
      service('acme.io/both: a'),
    ],
    [
      'renames a template label that the selector does not use',
      deployment('app: a', 'app: a, acme.io/owner: a'),
      deployment('app: a', 'app: a, acme.io/team: a'),
    ],
    [
      "renames in an operator's podMetadata",
      `${head('Prometheus', 'monitoring.coreos.com/v1')}spec: { podMetadata: { labels: { acme.io/owner: a } } }`,
      `${head('Prometheus', 'monitoring.coreos.com/v1')}spec: { podMetadata: { labels: { acme.io/team: a } } }`,
    ],
    [
      'renames a topology key',
      `${head()}spec: { topologySpreadConstraints: [{ topologyKey: acme.io/owner }] }`,
      `${head()}spec: { topologySpreadConstraints: [{ topologyKey: acme.io/team }] }`,
    ],
    [
      'converts a bound',
      podWithTerms('{ key: acme.io/gib, operator: Gt, values: ["2"] }'),
      podWithTerms('{ key: acme.io/memory, operator: Gt, values: ["2048"] }'),
    ],
    [
      'keeps both names in NotIn',
      podWithTerms('key: acme.io/gib\noperator: NotIn\nvalues:\n- "2"'),
      podWithTerms(
        'key: acme.io/gib\noperator: NotIn\nvalues:\n- "2"',
        'key: acme.io/memory\noperator: NotIn\nvalues:\n- "2048"',
      ),
    ],
    [
      'keeps both names in DoesNotExist while dual',
      podWithTerms('{ key: acme.io/both, operator: DoesNotExist }'),
      podWithTerms(
        '{ key: acme.io/both, operator: DoesNotExist }',
        '{ key: acme.io/pool, operator: DoesNotExist }',
      ),
    ],
    [
      'drops the old negative term once retired',
      podWithTerms(
        'key: acme.io/squad\noperator: DoesNotExist',
        'key: acme.io/team\noperator: DoesNotExist',
      ),
      podWithTerms('key: acme.io/team\noperator: DoesNotExist'),
    ],
  ])('%s, and only once', (_, before, after) => {
    expect(migrate(before)).toMatchObject({ text: after, findings: [] });
    expect(migrate(after).text).toBe(after);
  });

  it.each([
    ['two names with different values', labelled('acme.io/owner: a', 'acme.io/team: b')],
    ['a value that does not convert', labelled('acme.io/gib: lots')],
    [
      'a term that does not convert',
      podWithTerms('{ key: acme.io/gib, operator: In, values: ["1", lots] }'),
    ],
    ['a key with no successor', podWithTerms('{ key: acme.io/gone, operator: Exists }')],
    [
      'a Cilium policy',
      `${head('CiliumNetworkPolicy', 'cilium.io/v2')}spec: { endpointSelector: { matchLabels: { "k8s:acme.io/owner": a } } }`,
    ],
    [
      "a Kustomization's labels",
      `${head('Kustomization', 'kustomize.config.k8s.io/v1beta1')}commonLabels: { acme.io/owner: a }`,
    ],
    ['a typed node selector', `${head()}  annotations: { labeltype/node-selector: acme.io/gib>2 }`],
    [
      'a label that shares its text with an immutable field',
      `${head('PersistentVolumeClaim')}  labels: &l { acme.io/owner: a }\nspec: { selector: { matchLabels: *l } }`,
    ],
  ])('leaves %s, with a finding', (_, text) => {
    const result = migrate(text);
    expect(result.text).toBe(text);
    expect(result.findings).not.toEqual([]);
  });

  it('leaves an immutable selector and the labels that it needs, and lists it', () => {
    const text = deployment('acme.io/owner: a', 'acme.io/owner: a');
    expect(migrate(text)).toMatchObject({
      text,
      findings: [{ line: 6 }, { line: 7 }],
      recreate: [{ field: 'spec.selector.matchLabels', from: 'acme.io/owner', to: 'acme.io/team' }],
    });
  });

  it('keeps a Service and all of its Pods together when some are held to the old name', () => {
    const held = [deployment('acme.io/owner: a', 'acme.io/owner: a'), service('acme.io/owner: a')];
    const before = [
      ...held,
      deployment('app: b', 'acme.io/owner: a'),
      service('acme.io/owner: other'),
    ];
    const after = [
      ...held,
      deployment('app: b', 'acme.io/owner: a, acme.io/team: a'),
      service('acme.io/team: other'),
    ];
    expect(migrate(before.join('---\n')).text).toBe(after.join('---\n'));
  });

  it("keeps the Node label that a PersistentVolume's affinity needs", () => {
    const volume = `${head('PersistentVolume')}spec: { nodeAffinity: { required: { nodeSelectorTerms: [{ matchExpressions: [{ key: acme.io/owner, operator: In, values: [a] }] }] } } }\n---\n`;
    const node = (labels) => `${head('Node')}  labels: { ${labels} }`;
    expect(migrate(volume + node('acme.io/owner: a')).text).toBe(
      volume + node('acme.io/owner: a, acme.io/team: a'),
    );
  });

  it('keeps the Pod label that a policy in another dialect selects', () => {
    const policy = `${head('CiliumNetworkPolicy', 'cilium.io/v2')}spec: { endpointSelector: { matchLabels: { "k8s:acme.io/owner": a } } }\n---\n`;
    expect(migrate(policy + deployment('app: a', 'acme.io/owner: a')).text).toBe(
      policy + deployment('app: a', 'acme.io/owner: a, acme.io/team: a'),
    );
  });

  it('changes neither the spec of a live Pod nor the label that its owner finds it by', () => {
    const pod = (labels) =>
      `${head()}  ownerReferences: [{ controller: true }]\n  labels: { ${labels} }\nspec: { nodeSelector: { acme.io/owner: a } }`;
    expect(migrate(pod('acme.io/owner: a'), { live: true })).toMatchObject({
      text: pod('acme.io/owner: a, acme.io/team: a'),
      recreate: [{ field: 'spec.nodeSelector' }],
    });
  });
});
