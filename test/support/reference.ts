import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Reference data lives beside the checkout. Suites that read it are skipped where it is absent. */
export const REFERENCE = join(import.meta.dirname, '../../../shared/reference');
export const hasReference = existsSync(REFERENCE);

/** What the real Go parsers answered, a case a line. */
export function goAnswers(name: string) {
  const lines = readFileSync(join(REFERENCE, 'go-answers', `${name}.jsonl`), 'utf8').split('\n');
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}
