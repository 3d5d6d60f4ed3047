import type { Value } from '#core';
import type { Group, Report, ReportItem } from '#manifests';
import { printTable, writeData, writeJson } from '../terminal.js';
import { prometheusText } from './report-prometheus.js';

type Rows = [header: string[], ...rows: string[][]];

/** How a value is written: for people, or exactly and in its base unit. */
type Style = 'display' | 'exact';

function cellOf(
  { value, display }: { value?: Value; display?: string },
  style: Style,
): string | undefined {
  if (value === undefined) return undefined;
  const exact = typeof value === 'string' ? value : JSON.stringify(value);
  return style === 'display' ? (display ?? exact) : exact;
}

function groupRows({ groups, total }: { groups: Group[]; total: Group }, style: Style): Rows {
  const keys = Object.keys(groups[0]?.by ?? {});
  const sums = Object.keys(total.sums);
  const extras = style === 'exact' ? ['unit', 'invalid', 'missing'] : ['invalid', 'missing'];
  const titles = (key: string): string[] => [
    key,
    ...extras.map((extra) => (sums.length > 1 ? `${key} ${extra}` : extra)),
  ];
  const rowOf = (labels: string[], group: Group): string[] => [
    ...labels,
    String(group.objects),
    ...Object.values(group.sums).flatMap((sum) => [
      ...(style === 'exact' ? [sum.value ?? '', sum.unit ?? ''] : [sum.display ?? '-']),
      String(sum.invalid),
      String(sum.missing),
    ]),
  ];
  const rows = groups.map((group) =>
    rowOf(
      Object.values(group.by).map((cell) => cellOf(cell, style) ?? `(${cell.status})`),
      group,
    ),
  );
  // A spreadsheet would add a total row into its own sums.
  if (groups.length === 0 || style === 'display')
    rows.push(
      rowOf(
        keys.map((_, column) => (column === 0 ? '(total)' : '')),
        total,
      ),
    );
  return [[...keys, 'objects', ...sums.flatMap(titles)], ...rows];
}

function itemRows(items: readonly ReportItem[], style: Style): Rows {
  const rows = items.flatMap(({ kind, namespace = '', name = '', values }) => {
    const cells = Object.entries(values).map(([key, typed]) => [
      key,
      cellOf(typed, style) ?? `(${typed.status})`,
      ...(style === 'exact' ? [typed.unit ?? ''] : []),
    ]);
    return (cells.length > 0 ? cells : [[]]).map((rest) => [kind, namespace, name, ...rest]);
  });
  return [
    ['kind', 'namespace', 'name', 'key', 'value', ...(style === 'exact' ? ['unit'] : [])],
    ...rows,
  ];
}

const rowsOf = (report: Report, style: Style): Rows =>
  'items' in report ? itemRows(report.items, style) : groupRows(report, style);

function table(report: Report): void {
  const [header, ...rows] = rowsOf(report, 'display');
  printTable(header, rows);
}

/** A spreadsheet runs a cell that starts like a formula, unless an apostrophe makes it text. */
function csvCell(text = ''): string {
  const isFormula = /^(?:\s*[=+\-@＝＋－＠]|[\t\r\n])/.test(text) && !/^-\d+(?:\.\d+)?$/.test(text);
  const safe = isFormula ? `'${text}` : text;
  return /[",;\t\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

function csv(report: Report): void {
  const rows = rowsOf(report, 'exact');
  writeData(
    rows.map((row) => `${rows[0].map((_, column) => csvCell(row[column])).join(',')}\n`).join(''),
  );
}

export const REPORT_FORMATS = {
  table,
  csv,
  json: writeJson,
  prometheus: (report: Report) => writeData(prometheusText(report)),
};
