import { describe, expect, it } from 'vitest';
import {
  ACME,
  head,
  podWithTerms,
  scaledObject,
  snapshotOf,
} from '../../../test/support/manifests.js';
import { Manifest } from '../files/manifest.js';
import { lintManifest } from './lint.js';

const snapshot = snapshotOf(
  ACME,
  `namespace: payments
keys:
  cost-centre: { type: string, required: true, kinds: [Pod] }
  tier: { type: integer, required: true, kinds: [Pod], carriers: [label] }`,
);
const lint = (text, options = {}) => lintManifest(snapshot, new Manifest(text), options);
const brief = (text, options?) =>
  lint(text, options).findings.map(({ line, column, code }) => `${line}:${column} ${code}`);
const codes = (text, options?) => lint(text, options).findings.map(({ code }) => code);
const annotated = (...lines) =>
  `${head()}  annotations:\n${lines.map((line) => `    ${line}\n`).join('')}`;

describe('lint', () => {
  it('points at the value or the key, whichever is at fault', () => {
    expect(
      brief(annotated('acme.io/replicas: many', 'acme.io/squad: a', 'acme.io/demands:', '  - a')),
    ).toEqual(['6:23 invalid-value', '7:5 retired-key', '8:5 not-a-string']);
  });

  it('finds places in JSON, past strings that look like structure', () => {
    const json =
      '{"apiVersion":"v1","kind":"Pod","a":["}\\"\\\\",{}],\n "metadata":{"labels":{"acme.io\\/load": 1.10}}}';
    expect(lint(json).findings).toMatchObject([
      { line: 2, column: 41, code: 'not-a-string', suggestion: '"1.10"' },
    ]);
  });

  it('checks an unquoted value as the text that it will be', () => {
    expect(codes(annotated('acme.io/replicas: 1.10'))).toEqual(['not-a-string', 'invalid-value']);
  });

  it('says when labels are no map', () => {
    expect(brief(`${head()}  labels: [a]\n  annotations:`)).toEqual(['5:3 not-a-string']);
  });

  it('misses a required key once, and not in selectors or under the other carrier', () => {
    const pod = `${head()}  namespace: payments\n`;
    expect(lint(pod).findings.map(({ key }) => key)).toEqual(['cost-centre', 'tier']);
    expect(codes(`${pod}  labels: { tier: "1" }\n  annotations: { cost-centre: a }`)).toEqual([]);
    expect(
      codes(`${head('Service')}  namespace: payments\nspec: { selector: { app: web } }`),
    ).toEqual([]);
  });

  it.each([
    ['{ key: acme.io/replicas, operator: Gt, values: ["8"] }', []],
    ['{ key: acme.io/replicas, operator: Gt, values: ["1", "2"] }', ['invalid-selector']],
    ['{ key: acme.io/replicas, operator: In, values: [a, 2] }', ['invalid-value', 'not-a-string']],
    ['{ key: acme.io/replicas, operator: Exists }', []],
    ['{ key: acme.io/replicas, operator: Exists, values: ["1"] }', ['invalid-selector']],
    ['{ key: acme.io/replicas, operator: in, values: ["1"] }', ['invalid-selector']],
    ['{ key: acme.io/size, operator: NotIn }', ['invalid-selector']],
    ['{ key: acme.io/squad, operator: Exists }', ['retired-key']],
  ])('the term %s', (term, expected) => {
    expect(codes(podWithTerms(term))).toEqual(expected);
  });

  it.each([
    ['cilium.io/v2', '{ endpointSelector: { matchLabels: { "k8s:app": a } } }'],
    ['kyverno.io/v1', '{ pattern: { template: { metadata: { labels: { app: "?*" } } } } }'],
    [
      'argoproj.io/v1alpha1',
      '{ generators: [{ selector: { matchLabels: { server: "https://a" } } }] }',
    ],
    ['helm.toolkit.fluxcd.io/v2', '{ values: { nodeSelector: { kubernetes.io/os: null } } }'],
  ])('does not judge the dialect of %s', (apiVersion, spec) => {
    expect(codes(`${head('Thing', apiVersion)}spec: ${spec}`)).toEqual([]);
  });

  it('checks a typed node selector', () => {
    expect(codes(annotated('labeltype/node-selector: acme.io/memory>=4Gi'))).toEqual([]);
    expect(codes(annotated('labeltype/node-selector: acme.io/memory>=lots'))).toEqual([
      'invalid-selector',
    ]);
  });

  it('warns of a trigger type that it does not know, however that is spelt', () => {
    for (const type of ['nosuch', '<Type>', '""'])
      expect(codes(scaledObject(type, 'a: b'))).toEqual(['unknown-namespace']);
  });

  it.each(['$N', '${N}', '$(N)', '<count>', '"{{ n }}"', '1${ZEROS}'])(
    'takes %s for a placeholder',
    (value) => {
      expect(lint(annotated(`acme.io/replicas: ${value}`)).findings).toMatchObject([
        { code: 'placeholder', severity: 'warning' },
      ]);
    },
  );

  it('silences only the named codes, on that line or the next', () => {
    const text = annotated(
      'acme.io/replicas: a # labeltype-ignore invalid-value',
      'acme.io/load: a # labeltype-ignore not-a-string',
      '# labeltype-ignore deprecated-key, invalid-value',
      'acme.io/gib: a',
      'acme.io/scratch: a',
    );
    expect(brief(text)).toEqual(['7:19 invalid-value', '10:22 invalid-value']);
  });

  it.each([
    annotated('acme.io/pin: 73914'),
    annotated('acme.io/pin: x73914'),
    annotated('acme.io/pni: "73914"'),
    annotated('example.com/code: 73914'),
    annotated('example.com/codes: [73914]'),
    annotated('not a key: "73914"'),
    `${head()}  labels:\n    db: postgres://web:73914@db`,
    `${head()}  labels:\n    password: 73914`,
    `${head()}  annotations: { acme.io/load: x, acme.io/pin: "73914", acme.io/replicas: x }`,
    `${head('Secret')}data: { a: 73914 }\n`.replace(
      'metadata:\n  name: web\ndata',
      'metadata: { labels: { a: yes } }\ndata',
    ),
    '{"apiVersion":"v1","kind":"Pod","metadata":{"namespace":"payments","annotations":{"acme.io/pin":"73914"}}}',
  ])('shows no secret of %j', (text) => {
    const { findings } = lint(text, { excerpts: true });
    expect(findings).not.toEqual([]);
    expect(JSON.stringify(findings)).not.toContain('73914');
  });

  it('shows such a line up to its key', () => {
    expect(lint(annotated('acme.io/pin: 73914'), { excerpts: true }).findings).toMatchObject([
      { excerpt: { text: '    acme.io/pin …', from: 4, to: 15 } },
    ]);
  });
});

describe('fixing', () => {
  const fixed = (text) => lint(text, { rewrite: 'fixed' }).rewrite.text;

  it('quotes the source text, and changes nothing else', () => {
    expect(
      fixed(
        annotated(
          'a:   1.10  # why',
          'on: off',
          'b: ~',
          'acme.io/replicas: "1e3"',
          'c: 1 # labeltype-ignore',
        ),
      ),
    ).toBe(
      annotated(
        'a:   "1.10"  # why',
        '"on": "off"',
        'b: ~',
        'acme.io/replicas: "1e3"',
        'c: 1 # labeltype-ignore',
      ),
    );
  });

  it('edits an anchor once when all who share it want the same', () => {
    const text = (value) =>
      `${head()}  labels: &l { a: &v ${value} }\n  annotations: { <<: *l, b: *v }\nspec: { nodeSelector: *l }`;
    expect(fixed(text('1.10'))).toBe(text('"1.10"'));
  });

  it('writes out an alias whose anchor must stay a number', () => {
    const text = (value) => `spec: { priority: &n 3 }\n${head()}  labels: { a: ${value} }`;
    expect(fixed(text('*n'))).toBe(text('"3"'));
  });

  it('leaves an anchor that another field needs as it is, and fixes the rest', () => {
    const text = (other) => `${head()}  labels: { a: &n 3, b: ${other} }\nspec: { priority: *n }`;
    expect(fixed(text('4'))).toBe(text('"4"'));
    expect(codes(text('"4"'), { rewrite: 'fixed' })).toContain('not-rewritten');
  });
});

describe('rendering', () => {
  const render = (text) => lint(text, { rewrite: 'rendered' });

  it.each([
    [['acme.io/demands: [a, 1.10, yes] # why'], ['acme.io/demands: "a,1.10,yes" # why']],
    [
      ['acme.io/demands: # why', '  # first', '  - a', '  - b # last', 'c:'],
      ['acme.io/demands: "a,b" # why', '  # first # last', 'c: ""'],
    ],
    [['acme.io/methods: { x: 1, y: 2, 1.10: 3 }'], ['acme.io/methods: "x=1,y=2,1.10=3"']],
    [
      ['acme.io/config: [{ n: 1, 80: 2 }]'],
      [`acme.io/config: ${JSON.stringify('[{"n":1,"80":2}]')}`],
    ],
    [['acme.io/methods:', '  a: 1', '  b: x'], ['acme.io/methods: "a=1,b=x"']],
    [
      ['acme.io/config: [{ HTTP: 80, id: 12345678901234567890, s: "1" }]'],
      [`acme.io/config: ${JSON.stringify('[{"HTTP":80,"id":12345678901234567890,"s":"1"}]')}`],
    ],
    [
      ['acme.io/replicas: 1000000', 'on: 1'],
      ['acme.io/replicas: "1000000"', '"on": "1"'],
    ],
  ])('%j', (before, after) => {
    const { rewrite, findings } = render(annotated(...before));
    expect(findings).toEqual([]);
    expect(rewrite.text).toBe(annotated(...after));
  });

  it('refuses what would not come apart again, and checks what it made', () => {
    expect(
      render(
        annotated('acme.io/demands: ["a,b"]', 'example.com/list: [a]', 'acme.io/replicas: 1.5'),
      ).findings,
    ).toMatchObject([
      { line: 6, severity: 'error' },
      { line: 7, severity: 'error', message: expect.stringContaining('list') },
      { line: 8, code: 'invalid-value' },
    ]);
  });

  it('refuses a map in which one key hides another', () => {
    expect(render(annotated('acme.io/methods: { y: 1, on: 2 }')).findings).toMatchObject([
      { code: 'not-a-string', key: 'acme.io/methods' },
    ]);
  });

  it('refuses a value nested past the limit', () => {
    const deep = `${'['.repeat(20_000)}${']'.repeat(20_000)}`;
    const json = `{"apiVersion":"v1","kind":"Pod","metadata":{"annotations":{"acme.io/config":${deep}}}}`;
    expect(render(json).findings).toMatchObject([{ code: 'too-large' }]);
  });

  it('is what lint judges under `render`', () => {
    expect(
      codes(annotated('acme.io/demands: [a]', 'acme.io/replicas: 3'), { render: true }),
    ).toEqual([]);
  });
});
