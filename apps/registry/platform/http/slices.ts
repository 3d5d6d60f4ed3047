import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 4;

/** Runs a long job in short slices, so that small requests are served in between. */
export async function inSlices<T>(items: Iterable<T>, visit: (item: T) => void): Promise<void> {
  let due = performance.now() + SLICE_MS;
  for (const item of items) {
    visit(item);
    if (performance.now() < due) continue;
    await setImmediate();
    due = performance.now() + SLICE_MS;
  }
}

const CHUNK_CHARS = 64 * 1024;

/** The JSON of `{ ...head, [field]: items }`, written in slices. */
export async function jsonInSlices(
  head: object,
  field: string,
  items: Iterable<object>,
): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let text = JSON.stringify({ ...head, [field]: [] }).slice(0, -']}'.length);
  let separator = '';
  await inSlices(items, (item) => {
    text += separator + JSON.stringify(item);
    separator = ',';
    if (text.length < CHUNK_CHARS) return;
    chunks.push(Buffer.from(text));
    text = '';
  });
  return Buffer.concat([...chunks, Buffer.from(`${text}]}`)]);
}
