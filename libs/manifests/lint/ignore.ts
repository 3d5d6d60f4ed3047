import type { Lines } from '../files/lines.js';

const MARK = 'labeltype-ignore';
const COMMENT = /(?:^|\s)#\s*labeltype-ignore(?![\w-]):?([\s\w,-]*)/;

export const hasIgnores = (text: string): boolean => text.includes(MARK);

/** `# labeltype-ignore CODE…`, at the end of the line or alone on the line above. No code: all. */
export function isIgnored(lines: Lines, offset: number, code: string): boolean {
  const silences = (line: string): boolean => {
    const codes = COMMENT.exec(line)?.[1]?.trim();
    return codes === '' || (codes?.split(/[\s,]+/).includes(code) ?? false);
  };
  const start = lines.startOf(offset);
  const above = start > 0 ? lines.textAt(start - 1) : '';
  return silences(lines.textAt(offset)) || (/^\s*#/.test(above) && silences(above));
}
