/** `undefined` hides the entry of the layer below. */
export type Layer<Value> = ReadonlyMap<string, Value | undefined>;

/** An immutable map whose next version copies only what changed lately, and shares the rest. */
export class LayeredMap<Value> {
  constructor(
    readonly settled: ReadonlyMap<string, Value> = new Map(),
    readonly recent: Layer<Value> = new Map(),
  ) {}

  get(key: string): Value | undefined {
    return (this.recent.has(key) ? this.recent : this.settled).get(key);
  }

  values(): Iterable<Value> {
    return this.merged().values();
  }

  with(changes: Layer<Value>): LayeredMap<Value> {
    const next = new LayeredMap(this.settled, new Map([...this.recent, ...changes]));
    // At the square root, copying the recent layer costs as much as merging it now and then.
    return next.recent.size ** 2 > this.settled.size ? new LayeredMap(next.merged()) : next;
  }

  private merged(): Map<string, Value> {
    const merged = new Map(this.settled);
    for (const [key, value] of this.recent) {
      if (value === undefined) merged.delete(key);
      else merged.set(key, value);
    }
    return merged;
  }
}
