import { diffArrays } from 'diff';

/** The lines of the base from `start` up to `end` become `lines`. */
interface Edit {
  readonly start: number;
  end: number;
  lines: string[];
}

/** Past this, the texts have little in common, and comparing them takes long. */
export const MOST_EDITS = 2000;

function editsOf(base: string[], changed: string[]): Edit[] | undefined {
  const parts = diffArrays(base, changed, { maxEditLength: MOST_EDITS });
  const edits: Edit[] = [];
  let at = 0;
  for (const { added, removed, value } of parts ?? []) {
    if ((added || removed) && edits.at(-1)?.end !== at)
      edits.push({ start: at, end: at, lines: [] });
    if (!added) at += value.length;
    const edit = edits.at(-1);
    if (edit && added) edit.lines = value;
    if (edit && removed) edit.end = at;
  }
  return parts && edits;
}

/**
 * Both changes to one base, line by line. Undefined if they touch: an option added just where the
 * other side adds a key could end up under the wrong one.
 */
export function merge(base: string, mine: string, theirs: string): string | undefined {
  const lines = base.split('\n');
  const [own, other] = [mine, theirs].map((text) => editsOf(lines, text.split('\n')));
  if (!own || !other) return undefined;

  const merged: string[][] = [];
  let last: Edit | undefined;
  for (const edit of [...own, ...other].sort((a, b) => a.start - b.start)) {
    if (JSON.stringify(edit) === JSON.stringify(last)) continue;
    if (last && edit.start <= last.end) return undefined;
    merged.push(lines.slice(last?.end ?? 0, edit.start), edit.lines);
    last = edit;
  }
  return [...merged, lines.slice(last?.end ?? 0)].flat().join('\n');
}
