import { inSlices } from '#serving';

/** Visits every item, in slices so short that no admission review waits behind the work. */
export function paced<Item>(items: Iterable<Item>, visit: (item: Item) => void): Promise<void> {
  return inSlices(items, visit, 1);
}
