import { type Item, type NamespaceDocument, readDocument, type Value } from '#core';

interface Key {
  readonly name: string;
  readonly declaration: object;
  /** The nearest check that a custom resource can make of the same string. */
  readonly openApi: object;
  /** Its raw string in the nth map, and the value that this must read as. */
  sample(n: number): readonly [raw: string, value: Value];
}

type Kind = Omit<Key, 'name'>;

const number = (declaration: object, pattern: string, sample: Key['sample']): Kind => ({
  declaration,
  openApi: { pattern: `^${pattern}$` },
  sample,
});

const integer = (options: object, factor: number, distinct = Infinity): Kind =>
  number({ type: 'integer', min: '0', ...options }, '[0-9]+', (n) => [
    `${n % distinct}`,
    `${(n % distinct) * factor}`,
  ]);

const quantity = (unit: string, suffix: string, valueOf: (n: number) => number): Kind =>
  number({ type: 'quantity', unit }, '[0-9.]+(m|k|M|G|Ki|Mi|Gi)?', (n) => [
    `${n}${suffix}`,
    `${valueOf(n)}`,
  ]);

const duration = (sample: Key['sample']): Kind =>
  number({ type: 'duration' }, '([0-9.]+(ms|s|m|h))+', sample);

const oneOf = (...values: string[]): Kind => ({
  declaration: { type: 'enum', values },
  openApi: { enum: values },
  sample: (n) => same(values[n % values.length] ?? ''),
});

const boolean: Kind = {
  declaration: { type: 'boolean' },
  openApi: { enum: ['true', 'false'] },
  sample: (n) => [`${n % 2 === 0}`, n % 2 === 0],
};

const text = (prefix: string, distinct = Infinity): Kind => ({
  declaration: { type: 'string', maxLength: 63 },
  openApi: { maxLength: 63 },
  sample: (n) => same(`${prefix}-${n % distinct}`),
});

const same = (raw: string): [string, string] => [raw, raw];

/** As on real objects, some keys have few values. Ten have a different one in every map. */
export const KEYS: readonly Key[] = Object.entries({
  replicas: integer({ max: '1000' }, 1, 50),
  priority: integer({}, 1, 10),
  shard: integer({}, 1),
  'gpu.count': integer({ max: '16' }, 1, 9),
  'gpu.memory': integer({ unit: 'MiB' }, 2 ** 20),
  load: number({ type: 'integer', scale: 'centi' }, '[0-9]+', (n) => [`${n}`, `${n / 100}`]),
  weight: number({ type: 'decimal' }, '[0-9.]+', (n) => same(`${n}.25`)),
  cpu: quantity('cores', 'm', (n) => n / 1000),
  memory: quantity('bytes', 'Mi', (n) => n * 2 ** 20),
  scratch: quantity('bytes', 'Gi', (n) => n * 2 ** 30),
  timeout: duration((n) => [`${n}s`, `${n}`]),
  ttl: duration((n) => [`${n % 24}h30m`, `${(n % 24) * 3600 + 1800}`]),
  release: number({ type: 'version' }, '[0-9.]+', (n) => same(`1.${n % 30}.${n}`)),
  spot: boolean,
  managed: boolean,
  tier: oneOf('gold', 'silver', 'bronze'),
  environment: oneOf('production', 'staging', 'test', 'development'),
  zone: oneOf('eu-west-1a', 'eu-west-1b', 'eu-west-1c'),
  team: text('team', 40),
  instance: text('checkout'),
}).map(([name, kind]) => ({ name, ...kind }));

export function documentOf(namespace: string): { namespace: string; keys: object } {
  const keys = KEYS.map(({ name, declaration }) => [
    name,
    { ...declaration, description: `The ${name} of a workload.` },
  ]);
  return { namespace, keys: Object.fromEntries(keys) as object };
}

export const ACME: NamespaceDocument = readDocument(documentOf('acme.io'));

export function labelsOf(n: number, namespace = 'acme.io'): Record<string, string> {
  return Object.fromEntries(KEYS.map((key) => [`${namespace}/${key.name}`, key.sample(n)[0]]));
}

export const valuesOf = (n: number): Value[] => KEYS.map((key) => key.sample(n)[1]);

export function times<T>(count: number, make: (n: number) => T): T[] {
  return Array.from({ length: count }, (_, n) => make(n));
}

export function itemsOf(count: number, first = 0): Item[] {
  return times(count, (n) => ({ id: `object-${first + n}`, metadata: labelsOf(first + n) }));
}
