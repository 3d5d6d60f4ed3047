import { isLabelKey, isLabelValue, put } from '#core';

const PAIR = /^([^\s:={"'[]+)=(.*)$/s;

function isLabel(text: string): boolean {
  const [, key = '', value = ''] = PAIR.exec(text) ?? [];
  return isLabelKey(key) && isLabelValue(value);
}

/** `a=1,b=2`, as `--show-labels` prints them. A comma anywhere else is part of the value. */
function splitLabels(line: string): string[] {
  const pieces = line.split(',');
  return pieces.every(isLabel) ? pieces : [line];
}

export interface Pairs {
  readonly metadata: Record<string, string>;
  readonly lineOf: ReadonlyMap<string, number>;
  /** Lines that are no pair, and lines that a later one of the same key replaces. */
  readonly faults: readonly { line: number; message: string }[];
}

/** `key=value` on each line. Undefined if the first line is not one, as YAML and JSON never are. */
export function readPairs(text: string, { labels }: { labels: boolean }): Pairs | undefined {
  const metadata: Record<string, string> = {};
  const lineOf = new Map<string, number>();
  const faults: { line: number; message: string }[] = [];

  for (const [index, written] of text.split(/\r?\n/).entries()) {
    // `kubectl describe` puts its heading before the first pair.
    const content = written.trimStart().replace(/^Labels:\s+(?=\S+=)/, '');
    if (content === '' || content.startsWith('#')) continue;
    for (const piece of labels ? splitLabels(content) : [content]) {
      const [, key, value = ''] = PAIR.exec(piece) ?? [];
      if (key === undefined) {
        if (lineOf.size === 0) return undefined;
        faults.push({ line: index + 1, message: 'write this line as key=value, like the first' });
        continue;
      }
      const earlier = lineOf.get(key);
      if (earlier)
        faults.push({ line: earlier, message: `${key} is given again; only the last is read` });
      put(metadata, key, value);
      lineOf.set(key, index + 1);
    }
  }
  return lineOf.size > 0 ? { metadata, lineOf, faults } : undefined;
}
