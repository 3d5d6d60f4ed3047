import * as fs from 'node:fs/promises';
import { replaceFile } from '#files';
import { encodeLike } from '#manifests';
import { type FiledFinding, fileError, type Input } from './inputs.js';

/** Puts the text in the file, in the file's own encoding. Returns the finding if it could not. */
export async function rewriteFile(
  { file, bytes }: Input,
  text: string,
): Promise<FiledFinding | undefined> {
  try {
    const encoded = encodeLike(bytes, text);
    if (!encoded) throw new Error('rewriting would lose bytes that are not valid UTF-8 or UTF-16');
    await replace(await fs.realpath(file), bytes, encoded);
    return undefined;
  } catch (error) {
    return fileError(file, 'not-rewritten', error);
  }
}

async function replace(target: string, before: Uint8Array, after: Uint8Array): Promise<void> {
  const present = await fs.readFile(target);
  if (present.equals(after)) return; // Reached a second time, through a link.
  if (!present.equals(before)) throw new Error('the file has changed since it was read');
  await fs.access(target, fs.constants.W_OK);

  const { mode, uid, gid } = await fs.stat(target);
  await replaceFile(target, after, async (draft) => {
    // Root, as in a container, would otherwise take the file from its owner.
    if (process.getuid?.() === 0) await fs.chown(draft, uid, gid);
    await fs.chmod(draft, mode);
  });
}
