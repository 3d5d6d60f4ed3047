import { setImmediate } from 'node:timers/promises';

export const SLICE_MS = 4;

/** Runs a long job in short slices, so that small requests are served in between. */
export async function inSlices<T>(
  items: Iterable<T>,
  visit: (item: T) => void,
  sliceMs = SLICE_MS,
): Promise<void> {
  let due = performance.now() + sliceMs;
  for (const item of items) {
    visit(item);
    if (performance.now() < due) continue;
    await setImmediate();
    due = performance.now() + sliceMs;
  }
}
