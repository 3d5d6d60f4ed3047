import type { Lines } from './lines.js';
import { applySplices, type Splice } from './splices.js';

const CONTEXT = 3;

/** Replaces `removed` lines, the first of which has the index `at`. */
interface Change {
  at: number;
  removed: string[];
  added: string[];
}

const splitLines = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

/** The hunks of a unified diff. The splices say what changed, so nothing has to be searched for. */
export function diffHunks(lines: Lines, splices: readonly Splice[]): string {
  const old = (from: number, to: number): string[] => splitLines(lines.between(from, to));
  const hunks: Change[][] = [];
  for (const change of changesOf(lines, splices)) {
    const hunk = hunks.at(-1);
    const last = hunk?.at(-1);
    if (hunk && last && change.at - (last.at + last.removed.length) <= 2 * CONTEXT)
      hunk.push(change);
    else hunks.push([change]);
  }

  let growth = 0;
  const marked = (mark: string, part: readonly string[]): string =>
    part
      .map(
        (line) => mark + (line.endsWith('\n') ? line : `${line}\n\\ No newline at end of file\n`),
      )
      .join('');
  return hunks
    .map((hunk) => {
      const start = Math.max((hunk[0]?.at ?? 0) - CONTEXT, 0);
      const grownBefore = growth;
      let [body, done] = ['', start];
      for (const { at, removed, added } of hunk) {
        body += marked(' ', old(done, at)) + marked('-', removed) + marked('+', added);
        done = at + removed.length;
        growth += added.length - removed.length;
      }
      const after = old(done, done + CONTEXT);
      const count = done + after.length - start;
      const header = `@@ -${start + 1},${count} +${start + 1 + grownBefore},${count + growth - grownBefore} @@\n`;
      return header + body + marked(' ', after);
    })
    .join('');
}

function changesOf(lines: Lines, splices: readonly Splice[]): Change[] {
  const runs: { start: number; end: number; splices: Splice[] }[] = [];
  for (const splice of splices.toSorted((a, b) => a.start - b.start)) {
    let run = runs.at(-1);
    if (!run || splice.start > run.end)
      runs.push((run = { start: lines.startOf(splice.start), end: 0, splices: [] }));
    run.end = Math.max(run.end, lines.nextAfter(splice.end));
    run.splices.push({ ...splice, start: splice.start - run.start, end: splice.end - run.start });
  }
  return runs.map(({ start, end, splices: within }) => {
    const before = lines.text.slice(start, end);
    const [removed, added] = [splitLines(before), splitLines(applySplices(before, within))];
    let same = 0;
    while (same < removed.length && removed[same] === added[same]) same++;
    return {
      at: lines.lineAt(start) - 1 + same,
      removed: removed.slice(same),
      added: added.slice(same),
    };
  });
}
