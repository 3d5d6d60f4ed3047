import { cached } from '#core';

/** For immutable inputs. A result lives as long as its input, so nothing needs invalidating. */
export function memoize<K extends object, V extends {}>(make: (input: K) => V): (input: K) => V {
  const results = new WeakMap<K, V>();
  return (input) => results.get(input) ?? cached(results, input, () => make(input));
}
