import { inSlices } from '#serving';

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
