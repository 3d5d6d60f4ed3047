import { LIMITS } from '../limits.js';
import { invalid, outOfRange } from '../refusal.js';
import * as decimal from './decimal.js';
import type { Decimal } from './decimal.js';
import { MAX_INT64, TOO_MANY_DIGITS, type Notation, type Parsed } from './notation.js';
import { shortCount } from './short.js';

const SECOND = 1_000_000_000n;
const HOUR = 3600n * SECOND;

/** Nanoseconds in each unit, largest first. */
const NANOS = new Map([
  ['y', 365n * 24n * HOUR],
  ['w', 7n * 24n * HOUR],
  ['d', 24n * HOUR],
  ['h', HOUR],
  ['m', 60n * SECOND],
  ['s', SECOND],
  ['ms', 1_000_000n],
  ['us', 1000n],
  ['ns', 1n],
]);

export const nanosIn = (unit: string): bigint => NANOS.get(unit.replace(/[µμ]/, 'u')) ?? 0n;

const seconds = (nanos: bigint): Decimal => decimal.of(nanos, -9);
/** The units that both notations have, in seconds. */
const SIZES = new Map(
  ['h', 'm', 's', 'ms'].map((unit) => [unit, decimal.scaled(seconds(nanosIn(unit)))]),
);
const OVERFLOW = outOfRange('overflows a duration, which holds about 292 years');

/** Whole numbers of each unit: `1h30m`. What the smallest leaves over is its fraction. */
export function inUnits(value: Decimal, units: readonly string[]): string {
  if (value === '0') return '0s';
  const [whole = '', fraction] = decimal.shift(decimal.abs(value), 9).split('.');
  let rest = BigInt(whole);
  let text = decimal.isNegative(value) ? '-' : '';
  for (const unit of units) {
    const count = rest / nanosIn(unit);
    rest %= nanosIn(unit);
    if (count > 0n) text += `${count}${unit}`;
  }
  return rest > 0n || fraction ? `${text}${rest}${fraction ? `.${fraction}` : ''}ns` : text;
}

/**
 * duration = [sign] ("0" | term+)
 * term     = (digits ["." [digits]] | "." digits) ("ns" | "us" | "µs" | "ms" | "s" | "m" | "h")
 */
const GO_TERM = /(?=\.?\d)(\d*)(?:\.(\d*))?([nuµμm]?s|m|h)/y;
const NOT_GO = invalid('is not a Go duration, such as 90s or 1h30m');

function parseGo(raw: string): Parsed {
  const short = shortCount(raw, SIZES);
  if (short !== undefined) return short;
  const negative = raw.startsWith('-');
  const body = negative || raw.startsWith('+') ? raw.slice(1) : raw;
  if (body === '0') return '0';
  let nanos = 0n;
  GO_TERM.lastIndex = 0;
  do {
    const term = GO_TERM.exec(body);
    if (!term) return NOT_GO;
    const [, whole = '', fraction = '', name = ''] = term;
    if (whole.length + fraction.length > LIMITS.digits) return TOO_MANY_DIGITS;
    const unit = NANOS.get(name) ?? nanosIn(name);
    nanos += BigInt(whole) * unit + (fraction ? fractionOf(unit, fraction) : 0n);
  } while (GO_TERM.lastIndex < body.length);
  if (nanos > MAX_INT64 + (negative ? 1n : 0n)) return OVERFLOW;
  return seconds(negative ? -nanos : nanos);
}

/** Go scales a fraction in floating point, and the consumer gets what that gives. So must we. */
function fractionOf(unit: bigint, digits: string): bigint {
  let kept = 0n;
  let scale = 1;
  for (const digit of digits) {
    const next = kept * 10n + BigInt(digit);
    if (next > MAX_INT64 + 1n) break;
    kept = next;
    scale *= 10;
  }
  return BigInt(Math.trunc(Number(kept) * (Number(unit) / scale)));
}

/** `time.ParseDuration`, in seconds. */
export const goDuration: Notation = {
  name: 'a Go duration',
  parse: parseGo,
  format: (number) => inUnits(number, ['h', 'm', 's', 'ms', 'us', 'ns']),
  includes: [],
  range: [seconds(-MAX_INT64 - 1n), seconds(MAX_INT64)],
  samples: ['1s', '1.5h', '1ns', '-1s', '1s1m'],
};

/** Whole numbers of `y`, `w`, `d`, `h`, `m`, `s` and `ms`, each at most once, in that order. */
const PROMETHEUS =
  /^(?=\d)(?:(\d+)y)?(?:(\d+)w)?(?:(\d+)d)?(?:(\d+)h)?(?:(\d+)m)?(?:(\d+)s)?(?:(\d+)ms)?$/;
const NOT_PROMETHEUS = invalid('is not a Prometheus duration, such as 30s or 1d12h');
const LARGEST_FIRST = [...NANOS.values()];

/** Prometheus' `model.ParseDuration`, in seconds. */
export const prometheusDuration: Notation = {
  name: 'a Prometheus duration',
  parse(raw) {
    const short = raw === '0' ? raw : shortCount(raw, SIZES);
    if (short !== undefined) return short;
    const match = PROMETHEUS.exec(raw);
    if (!match) return NOT_PROMETHEUS;
    let nanos = 0n;
    for (const [index, unit] of LARGEST_FIRST.entries()) {
      const count = match[index + 1];
      if (count === undefined) continue;
      if (count.length > LIMITS.digits) return TOO_MANY_DIGITS;
      nanos += BigInt(count) * unit;
    }
    return nanos > MAX_INT64 ? OVERFLOW : seconds(nanos);
  },
  format: (number) => inUnits(number, ['d', 'h', 'm', 's', 'ms']),
  includes: [],
  range: ['0', seconds(MAX_INT64)],
  samples: ['1s', '1d', '0d'],
};

/** A duration notation that also reads a bare integer, as a count of `unit`. */
export function withBareUnit(notation: Notation, unit: decimal.Scaled): Notation {
  const [least = '0', greatest = '0'] = notation.range ?? [];
  return {
    ...notation,
    includes: [notation],
    parse(raw) {
      if (!/^[-+]?\d+$/.test(raw)) return notation.parse(raw);
      if (raw.length > LIMITS.digits) return TOO_MANY_DIGITS;
      const number = decimal.of(BigInt(raw) * unit.digits, unit.exponent);
      if (decimal.compare(number, greatest) > 0) return OVERFLOW;
      if (decimal.compare(number, least) >= 0) return number;
      return least === '0' ? outOfRange('is negative') : OVERFLOW;
    },
  };
}
