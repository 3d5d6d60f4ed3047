import { Skipped } from './scenario.js';

export interface Figure {
  readonly value: number;
  readonly unit: '/s' | 'ms' | 'MB';
  /** CPU time for one piece of the work. Other load on the machine moves it least. */
  readonly cpuMs?: number;
}

export interface Target {
  readonly text: string;
  holds(value: number): boolean;
}

export interface Row {
  readonly work: string;
  readonly ours?: string;
  /** The time of a second try, in rows that time a first. */
  readonly again?: string;
  readonly yardstick?: string;
  readonly ratio?: string;
  readonly target?: string;
  readonly met?: string;
}

const THREE_DIGITS = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });
const shown = (value: number): string => THREE_DIGITS.format(value);

export const milliseconds = (value: number): Figure => ({ value, unit: 'ms' });
export const megabytes = (bytes: number): Figure => ({ value: bytes / 1e6, unit: 'MB' });

export const atLeast = (bound: number): Target => ({
  text: `≥ ${shown(bound)}`,
  holds: (value) => value >= bound,
});

export const atMost = (bound: number): Target => ({
  text: `≤ ${shown(bound)}`,
  holds: (value) => value <= bound,
});

/** A figure by itself. The target is in its unit. */
export function figureRow(work: string, ours: Figure | Skipped, target?: Target): Row {
  if (ours instanceof Skipped) return skippedRow(work, ours);
  const judged = target && { target: target.text + suffixOf(ours), met: metBy(ours.value, target) };
  return { work, ours: describe(ours), ...judged };
}

/** A figure beside another from the same run. The target is for ours divided by theirs. */
export function ratioRow(
  work: string,
  ours: Figure | Skipped,
  [name, theirs]: readonly [string, Figure | Skipped],
  target?: Target,
): Row {
  if (ours instanceof Skipped) return skippedRow(work, ours);
  const row = { work, ours: describe(ours), target: target?.text };
  if (theirs instanceof Skipped) return { ...skippedRow(work, theirs), ...row, yardstick: name };
  const ratio = ours.value / theirs.value;
  const yardstick = `${name}: ${describe(theirs)}`;
  return { ...row, yardstick, ratio: ratio.toFixed(2), met: target && metBy(ratio, target) };
}

/** A first try pays for what is compiled or indexed on demand. */
export function twiceRow(work: string, first: Figure, again: Figure): Row {
  return { work, ours: describe(first), again: describe(again) };
}

export function skippedRow(work: string, { message }: Skipped): Row {
  return { work, met: `skipped: ${message}` };
}

const metBy = (value: number, target: Target): string => (target.holds(value) ? 'yes' : '**no**');
const suffixOf = ({ unit }: Figure): string => (unit === '/s' ? unit : ` ${unit}`);

function describe(figure: Figure): string {
  const { value, cpuMs } = figure;
  if (!cpuMs) return shown(value) + suffixOf(figure);
  const cpu = cpuMs < 1 ? `${shown(cpuMs * 1000)} µs` : `${shown(cpuMs)} ms`;
  return `${shown(value)}${suffixOf(figure)} (${cpu} CPU)`;
}
