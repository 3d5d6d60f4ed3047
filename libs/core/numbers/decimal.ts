/**
 * Exact decimals, held in their wire form: an optional `-`, no exponent, no needless zeros.
 * Equal numbers are therefore equal strings. Arithmetic goes through BigInt.
 */
export type Decimal = string;

/** The number `digits × 10^exponent`. */
export interface Scaled {
  readonly digits: bigint;
  readonly exponent: number;
}

const ZERO = 48;

export function of(digits: bigint, exponent = 0): Decimal {
  if (digits === 0n) return '0';
  if (exponent >= 0) return digits.toString() + '0'.repeat(exponent);
  const sign = digits < 0n ? '-' : '';
  const text = (sign ? -digits : digits).toString().padStart(1 - exponent, '0');
  const point = text.length + exponent;
  let end = text.length;
  while (end > point && text.charCodeAt(end - 1) === ZERO) end--;
  return sign + text.slice(0, point) + (end > point ? `.${text.slice(point, end)}` : '');
}

export function scaled(value: Decimal): Scaled {
  const point = value.indexOf('.');
  if (point < 0) return { digits: BigInt(value), exponent: 0 };
  const digits = BigInt(value.slice(0, point) + value.slice(point + 1));
  return { digits, exponent: point + 1 - value.length };
}

export const isWhole = (value: Decimal): boolean => !value.includes('.');
export const isNegative = (value: Decimal): boolean => value.startsWith('-');
export const abs = (value: Decimal): Decimal => (isNegative(value) ? value.slice(1) : value);
export const tenTo = (power: number): bigint => 10n ** BigInt(power);

/** Digits after the point. */
export const places = (value: Decimal): number => Math.max(0, value.length - pointOf(value) - 1);

function pointOf(value: Decimal): number {
  const point = value.indexOf('.');
  return point < 0 ? value.length : point;
}

export function compare(a: Decimal, b: Decimal): number {
  if (a === b) return 0;
  const negative = isNegative(a);
  if (negative !== isNegative(b)) return negative ? -1 : 1;
  // With points aligned, the order of the texts is the order of the magnitudes.
  const larger = pointOf(a) === pointOf(b) ? a > b : pointOf(a) > pointOf(b);
  return larger === negative ? -1 : 1;
}

export function add(a: Decimal, b: Decimal): Decimal {
  const [x, y] = [scaled(a), scaled(b)];
  const exponent = Math.min(x.exponent, y.exponent);
  const aligned = (n: Scaled): bigint => n.digits * tenTo(n.exponent - exponent);
  return of(aligned(x) + aligned(y), exponent);
}

export function times(value: Decimal, factor: Scaled): Decimal {
  const { digits, exponent } = scaled(value);
  return of(digits * factor.digits, exponent + factor.exponent);
}

/** The exact quotient, or undefined where its digits would never end. */
export function over(value: Decimal, divisor: Scaled): Decimal | undefined {
  const { digits, exponent } = scaled(value);
  // A quotient that ends needs no more extra places than the divisor has bits.
  const extra = divisor.digits.toString(2).length;
  const widened = digits * tenTo(extra);
  if (widened % divisor.digits !== 0n) return undefined;
  return of(widened / divisor.digits, exponent - extra - divisor.exponent);
}

/** Multiplies by `10^power`. */
export const shift = (value: Decimal, power: number): Decimal =>
  times(value, { digits: 1n, exponent: power });
