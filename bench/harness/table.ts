import type { Row } from './rows.js';

const COLUMNS = ['work', 'ours', 'again', 'yardstick', 'ratio', 'target', 'met'] as const;

/** Markdown, aligned so that it also reads well at a terminal. Empty columns are left out. */
export function tableOf(rows: readonly Row[]): string {
  const columns = COLUMNS.filter((name) => rows.some((row) => row[name])).map((name) => {
    const cells = rows.map((row) => row[name] ?? '');
    const width = Math.max(...[name, ...cells].map(({ length }) => length));
    return [name, '-'.repeat(width), ...cells].map((cell) => cell.padEnd(width));
  });
  return Array.from(
    { length: rows.length + 2 },
    (_, line) => `| ${columns.map((column) => column[line]).join(' | ')} |`,
  ).join('\n');
}
