import { LIMITS } from '../limits.js';
import { invalid, outOfRange } from '../refusal.js';
import * as decimal from './decimal.js';
import type { Decimal, Scaled } from './decimal.js';
import {
  EXPONENT_TOO_LARGE,
  MAX_INT64,
  TOO_MANY_DIGITS,
  type Notation,
  type Parsed,
} from './notation.js';
import { goDecimal, goInteger, jsonInteger } from './plain.js';
import { isShortInteger, shortCount } from './short.js';

/** Powers of 1,000, from 10^-9. */
const DECIMAL_SUFFIXES = ['n', 'u', 'm', '', 'k', 'M', 'G', 'T', 'P', 'E'];
/** Powers of 1,024, from 2^10. */
const BINARY_SUFFIXES = ['Ki', 'Mi', 'Gi', 'Ti', 'Pi', 'Ei'];
const NANO = -9;
const CAP = String(MAX_INT64);

/** Without `Pi` and `Ei`, of which a few digits reach the cap. */
const SIZES = new Map<string, Scaled>([
  ...DECIMAL_SUFFIXES.map(
    (suffix, index) => [suffix, { digits: 1n, exponent: NANO + 3 * index }] as const,
  ),
  ...BINARY_SUFFIXES.slice(0, -2).map((suffix, index) => [suffix, powerOf1024(index + 1)] as const),
]);

function powerOf1024(power: number): Scaled {
  return { digits: 1024n ** BigInt(power), exponent: 0 };
}

/**
 * quantity = [sign] [digits] ["." [digits]] suffix
 * suffix   = "Ki" … "Ei" | "n" … "E" | "" | ("e" | "E") [sign] digits
 */
const QUANTITY = /^([-+]?)(\d*)(?:\.(\d*))?(?:([KMGTPE]i)|([numkMGTPE])|[eE]([-+]?\d+))?$/;
const MALFORMED = invalid('is not a Kubernetes quantity, such as 250m or 4Gi');

function parseQuantity(raw: string): Parsed {
  const short = isShortInteger(raw) ? raw : shortCount(raw, SIZES);
  if (short !== undefined) return short;
  const match = raw === '' ? null : QUANTITY.exec(raw);
  if (!match) return MALFORMED;
  const [, sign = '', whole = '', fraction = '', binary, suffix = '', exponent] = match;
  const power = exponent ? Number(exponent) : NANO + 3 * DECIMAL_SUFFIXES.indexOf(suffix);
  const bits = binary ? 10 * (BINARY_SUFFIXES.indexOf(binary) + 1) : 0;
  if (whole.length + fraction.length > LIMITS.digits) return TOO_MANY_DIGITS;
  if (Math.abs(power) > LIMITS.exponent) return EXPONENT_TOO_LARGE;
  if (whole === '' && fraction === '') {
    // Go reads missing digits as zero, but only where its int64 fast path applies.
    return bits > 40 || power < NANO ? MALFORMED : odd('0', 'has no digits, so it is zero');
  }

  const digits = binary ? String(BigInt(whole + fraction) << BigInt(bits)) : whole + fraction;
  const magnitude = decimal.fromDigits(digits, power - fraction.length);
  if (binary && decimal.compare(magnitude, CAP) > 0) {
    return odd(signed(sign, CAP), 'is too large, so Kubernetes caps it at 2^63 - 1');
  }
  if (decimal.places(magnitude) <= -NANO) return signed(sign, magnitude);
  const nanos = BigInt(digits) / decimal.tenTo(NANO - power + fraction.length) + 1n;
  return odd(signed(sign, decimal.of(nanos, NANO)), 'is finer than 1n, so Kubernetes rounds it up');
}

const signed = (sign: string, magnitude: Decimal): Decimal =>
  sign === '-' && magnitude !== '0' ? `-${magnitude}` : magnitude;

const odd = (number: Decimal, reason: string): Parsed => ({ ok: true, number, doubt: { reason } });

/** The shortest of the spellings that have a whole number before the suffix. */
function formatQuantity(number: Decimal): string {
  const spellings = DECIMAL_SUFFIXES.map((suffix, index) => ({
    mantissa: decimal.shift(number, -NANO - 3 * index),
    suffix,
  }));
  if (decimal.compare(decimal.abs(number), CAP) <= 0) {
    spellings.push(...inPowersOf1024(number, BINARY_SUFFIXES));
  }
  return shortest(spellings, number) ?? goDecimal.format(number);
}

interface Spelling {
  readonly mantissa: Decimal;
  readonly suffix: string;
}

function inPowersOf1024(number: Decimal, suffixes: readonly string[]): Spelling[] {
  return suffixes.flatMap((suffix, index) => {
    const mantissa = decimal.over(number, powerOf1024(index + 1));
    return mantissa === undefined ? [] : [{ mantissa, suffix }];
  });
}

function shortest(spellings: readonly Spelling[], number: Decimal): string | undefined {
  if (number === '0') return number;
  return spellings
    .filter(({ mantissa }) => decimal.isWhole(mantissa) && mantissa.length < 63)
    .map(({ mantissa, suffix }) => mantissa + suffix)
    .sort((a, b) => a.length - b.length)[0];
}

/** `resource.ParseQuantity`. */
export const kubernetesQuantity: Notation = {
  name: 'a Kubernetes quantity',
  parse: parseQuantity,
  format: formatQuantity,
  includes: [goInteger, jsonInteger],
  samples: ['1k', '1Ki', '1000m', '1e30', '-1e30', '1e-12'],
};

const NGINX_SUFFIXES = ['k', 'm', 'g'];
const NGINX_SIZE = /^(\d+)([kmg]?)$/i;
const NOT_A_SIZE = invalid('is not an nginx size, such as 512k or 8m');

/** nginx's sizes and offsets: digits, then `k`, `m` or `g` in either case for powers of 1,024. */
export const nginxSize: Notation = {
  name: 'an nginx size',
  parse(raw) {
    const [, digits, suffix = ''] = NGINX_SIZE.exec(raw) ?? [];
    if (digits === undefined) return NOT_A_SIZE;
    if (digits.length > LIMITS.digits) return TOO_MANY_DIGITS;
    const size = BigInt(digits) << BigInt(10 * (NGINX_SUFFIXES.indexOf(suffix.toLowerCase()) + 1));
    return size > MAX_INT64 ? outOfRange('overflows 64 bits') : String(size);
  },
  format: (number) => shortest(inPowersOf1024(number, NGINX_SUFFIXES), number) ?? number,
  includes: [],
  range: ['0', CAP],
  samples: ['1k', '8m', '1g', '0k'],
};
