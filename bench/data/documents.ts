import { KEYS, times } from './labels.js';

/**
 * A namespace of many keys, of the same types as `ACME`'s. `change` is laid over each declaration
 * or, if it has a type, replaces it.
 */
export function wideDocumentOf(
  namespace: string,
  count: number,
  change: object = {},
): { namespace: string; keys: object } {
  const keys = times(count, (n) => {
    const { name, declaration } = KEYS[n % KEYS.length] ?? {};
    return [`${name}-${n}`, 'type' in change ? change : { ...declaration, ...change }] as const;
  });
  return { namespace, keys: Object.fromEntries(keys) };
}
