import { randomUUID } from 'node:crypto';
import { rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/**
 * Writes a draft beside the file, with mode 0600, syncs it and renames it: a reader or a crash sees
 * the whole old file or the whole new one. `finish` may check or adjust the draft; its result is
 * returned, and if it throws the file stays as it was.
 */
export async function replaceFile<Result = void>(
  file: string,
  content: Parameters<typeof writeFile>[1],
  finish?: (draft: string) => Promise<Result>,
): Promise<Result> {
  const draft = join(dirname(file), `.labeltype-${randomUUID()}.tmp`);
  try {
    await writeFile(draft, content, { flag: 'wx', mode: 0o600, flush: true });
    const result = await finish?.(draft);
    await rename(draft, file);
    return result as Result;
  } finally {
    await rm(draft, { force: true });
  }
}
