import { cached } from '../records.js';
import { isPattern, snakeCase, splitKey } from '../schema/names.js';
import type { Layer } from './layered-map.js';
import type { Namespace } from './namespace.js';

/** Stands for every owner, where an entry's prefix is a pattern. */
export const ANY_OWNER = '*';

/** What to file a namespace under, for each question that spans the registry. */
const TERMS = {
  /** Its exact names. */
  name: (namespace: Namespace): Iterable<string> => namespace.names(),
  /** The other namespaces whose keys it declares, requires or renames to. */
  owner: ({ declarations }: Namespace): Iterable<string> =>
    Object.entries(declarations)
      .flatMap(([name, { renamedTo = '' }]) => [splitKey(name)[0], splitKey(renamedTo)[0]])
      .filter((prefix) => prefix !== undefined)
      .map((prefix) => (isPattern(prefix) ? ANY_OWNER : prefix)),
  /** Its own name, as kube-state-metrics spells it. */
  snakeCase: ({ name }: Namespace): Iterable<string> => [snakeCase(name)],
};

const NONE = new Set<string>();

export type Index = keyof typeof TERMS;

/**
 * Finds namespaces without a walk through all of them. Successive snapshots share one directory,
 * so that a write indexes only what it changed. It never forgets: callers check what it returns.
 */
export class Directory {
  private readonly filed = new WeakSet<Namespace | Layer<Namespace>>();
  private readonly names = new Map<string, Set<string>>();

  constructor(private readonly index: Index) {}

  file(layer: Layer<Namespace>): void {
    if (this.filed.has(layer)) return;
    this.filed.add(layer);
    for (const namespace of layer.values()) {
      if (!namespace || this.filed.has(namespace)) continue;
      this.filed.add(namespace);
      for (const term of TERMS[this.index](namespace)) {
        cached(this.names, term, () => new Set()).add(namespace.name);
      }
    }
  }

  find(term: string): ReadonlySet<string> {
    return this.names.get(term) ?? NONE;
  }
}
