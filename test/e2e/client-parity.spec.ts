import fc from 'fast-check';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { type Client, connect, RequestError } from '#client';
import { startRegistry, type TestRegistry } from '../support/registry.js';

const ACME = `
namespace: acme.io
conventions: true
keys:
  memory: { type: integer, unit: MiB, min: 1, max: 1048576, aliases: [ram] }
  load: { type: integer, scale: centi, kinds: [Node] }
  share: { type: decimal, unit: percent }
  scratch: { type: quantity, unit: bytes, carriers: [label] }
  ttl: { type: union, anyOf: [{ type: enum, values: [never] }, duration] }
  since: timestamp
  driver: version
  config: json
  paused: flag
  secret: { type: string, pattern: "[a-z]+", sensitive: true }
  ports: { type: list, items: integer, rangeSeparator: "-" }
  tags: { type: map, items: string }
  feature.*: boolean
  mem: { renamedTo: memory, stage: deprecated }
  disk: { renamedTo: scratch, stage: dual }
  ttl-s: { type: integer, unit: s, renamedTo: memory-ttl, stage: retired }
  memory-ttl: duration
---
namespace: payments
unknownKeys: deny
keys:
  replicas: { type: integer, default: 1 }
  tier: { type: enum, values: [gold, silver], required: true }
`;

let registry: TestRegistry;
let client: Client;
beforeAll(async () => {
  registry = await startRegistry();
  // Connected first, so that what it knows came through the change feed.
  client = await connect({ url: registry.url, token: registry.token });
  const { body } = await registry.post('/v1/apply', ACME, { type: 'application/yaml' });
  await vi.waitUntil(() => client.revision === body.revision, { timeout: 20_000 });
});
afterAll(async () => {
  await client.close();
  await registry.stop();
});

const words = (text: string) => fc.constantFrom(...text.split(' '));
const key = fc.oneof(
  {
    weight: 5,
    arbitrary: words(
      'memory ram load share scratch ttl since driver config paused secret ports tags feature.x num_gpus mem disk ttl-s memroy',
    ).map((name) => `acme.io/${name}`),
  },
  words('replicas tier app constructor __proto__ 7 label_acme_io_memory'),
);
const raw = fc.oneof(
  words(
    '1 0 137 40960 1.10 1e+06 40Gi 3500m 90s never true gold 1-3,7 a=1,__proto__=2 {"a":1} 2024-01-01T00:00:00+02:00',
  ),
  fc.bigInt({ min: -(2n ** 64n), max: 2n ** 64n }).map(String),
  fc.nat(100_000).map(String),
  fc.string({ unit: 'binary', maxLength: 4 }),
);
const mapOf = (value: fc.Arbitrary<unknown>) =>
  fc.array(fc.tuple(key, value), { maxLength: 6 }).map((entries) => Object.fromEntries(entries));
const metadata = mapOf(
  fc.oneof({ weight: 10, arbitrary: raw }, fc.constantFrom(1, true, null, ['a'])),
);
const items = fc.array(
  fc.record({ id: fc.oneof(fc.nat(), fc.string()), metadata }, { requiredKeys: ['metadata'] }),
  { maxLength: 8 },
);
const selector = fc
  .array(fc.tuple(key, words('= != > >= <= ~'), words('1 137 40Gi 1m gold true')), { maxLength: 2 })
  .map((terms) => terms.map((term) => term.join('')).join(','));
const options = fc.record(
  {
    scope: fc.subarray(['global', 'payments', 'acme.io', 'nowhere']),
    carrier: words('label annotation trigger'),
    kind: words('Node Pod'),
    names: fc.constant('prometheus'),
  },
  { requiredKeys: [] },
);

const FINDINGS = 'findings { code severity key message suggestion }';
const READING = `valid values { key status raw type value unit from display number } ${FINDINGS}`;
const include = fc.constant(['display', 'number']);
const typed = fc.oneof(raw, fc.nat(), fc.boolean(), fc.array(raw, { maxLength: 3 }));

const OPERATIONS = [
  ['interpret', 'interpret', { metadata, include }, `revision ${READING}`],
  ['interpretBatch', 'interpret/batch', { items, include }, `revision results { id ${READING} }`],
  ['encode', 'encode', { values: mapOf(typed) }, `metadata valid ${FINDINGS}`],
  ['select', 'select', { selector, items }, 'matches invalid'],
  ['migrate', 'migrate', { metadata }, `metadata changes { action from to value } ${FINDINGS}`],
] as const;

const ARGUMENT_TYPES: Record<string, string> = {
  metadata: 'JSON!',
  values: 'JSON!',
  items: '[JSON!]!',
  selector: 'String!',
  scope: '[String!]',
  include: '[String!]',
};

async function overGraphql(field: string, request: object, selection: string) {
  const names = Object.keys(request);
  const declared = names.map((name) => `$${name}: ${ARGUMENT_TYPES[name] ?? 'String'}`);
  const passed = names.map((name) => `${name}: $${name}`);
  const query = `query (${declared.join()}) { answer: ${field}(${passed.join()}) { ${selection} } }`;
  const { data, errors } = await registry.graphql(query, request);
  return errors ? { refused: errors[0].extensions.code } : inRestShape(data.answer);
}

/** GraphQL has null for what is absent, and a list for the map of values. */
function inRestShape({ results, values, findings, ...rest }: Record<string, never>): object {
  const present = (entry: object) => Object.entries(entry).filter(([, value]) => value !== null);
  const lean = (entry: object) => Object.fromEntries(present(entry));
  const each = <T>(
    list: Record<string, never>[] | undefined,
    map: (entry: Record<string, never>) => T,
  ) => list?.map(map);
  const entries = each(values, ({ key, ...value }) => [key, lean(value)]);
  return {
    ...rest,
    results: each(results, inRestShape),
    values: entries && Object.fromEntries(entries),
    findings: each(findings, lean),
  };
}

function locally(evaluate: () => object) {
  try {
    return evaluate();
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    return { refused: error.code };
  }
}

it.each(OPERATIONS)(
  '%s: client, REST and GraphQL agree',
  async (name, route, fields, selection) => {
    const answers = new Set<string>();
    await fc.assert(
      fc.asyncProperty(fc.record<object>(fields), options, async (own, shared) => {
        const request = { ...own, ...shared };
        const local = locally(() => client[name](request as never));
        const { status, body } = await registry.post(`/v1/${route}`, request);
        expect(status === 200 ? body : { refused: body.code }).toEqual(local);
        expect(await overGraphql(name, request, selection)).toEqual(local);
        answers.add(JSON.stringify(local));
      }),
      { seed: 6, numRuns: 120 },
    );
    expect(answers.size, 'the inputs reach many different answers').toBeGreaterThan(20);
  },
);
