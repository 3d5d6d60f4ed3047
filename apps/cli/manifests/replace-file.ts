import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { encodeLike } from '#manifests';
import { type FiledFinding, fileError, type Input } from './inputs.js';

/** Puts the text in the file, in the file's own encoding. Returns the finding if it could not. */
export function rewriteFile({ file, bytes }: Input, text: string): FiledFinding | undefined {
  try {
    const encoded = encodeLike(bytes, text);
    if (!encoded) throw new Error('rewriting would lose bytes that are not valid UTF-8 or UTF-16');
    replace(fs.realpathSync(file), bytes, encoded);
    return undefined;
  } catch (error) {
    return fileError(file, 'not-rewritten', error);
  }
}

/** A reader, or a crash, sees the whole old file or the whole new one. */
function replace(target: string, before: Uint8Array, after: Uint8Array): void {
  const present = fs.readFileSync(target);
  if (present.equals(after)) return; // Reached a second time, through a link.
  if (!present.equals(before)) throw new Error('the file has changed since it was read');
  fs.accessSync(target, fs.constants.W_OK);

  const { mode, uid, gid } = fs.statSync(target);
  const temporary = join(dirname(target), `.labeltype-${crypto.randomUUID()}.tmp`);
  try {
    fs.writeFileSync(temporary, after, { flag: 'wx', mode: 0o600, flush: true });
    // Root, as in a container, would otherwise take the file from its owner.
    if (process.getuid?.() === 0) fs.chownSync(temporary, uid, gid);
    fs.chmodSync(temporary, mode);
    fs.renameSync(temporary, target);
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}
