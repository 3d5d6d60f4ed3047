import { LIMITS } from '../limits.js';
import { tooLarge, type Doubt, type Refusal } from '../refusal.js';
import type { Decimal } from './decimal.js';

/** A number that Go accepts, though its author probably meant another. */
export interface Oddity {
  readonly ok: true;
  readonly number: Decimal;
  readonly doubt: Doubt;
}

export type Parsed = Decimal | Oddity | Refusal;

/** One way of writing numbers, as some program reads them. */
export interface Notation {
  /** For messages: "a Go duration". */
  readonly name: string;
  parse(raw: string): Parsed;
  /** The usual spelling. It need not parse, if the notation has none for this number. */
  format(number: Decimal): string;
  /** The other notations whose every string this one reads, to the same number. */
  readonly includes: readonly Notation[];
  /** The least and greatest numbers that it can hold. */
  readonly range?: readonly [Decimal, Decimal];
  /** Strings that tell it from other notations. */
  readonly samples: readonly string[];
}

export function numberOf(parsed: Parsed): Decimal | undefined {
  if (typeof parsed === 'string') return parsed;
  return parsed.ok ? parsed.number : undefined;
}

export const MAX_INT64 = 2n ** 63n - 1n;
export const TOO_MANY_DIGITS = tooLarge(`has more than ${LIMITS.digits} digits`);
export const EXPONENT_TOO_LARGE = tooLarge(`has an exponent beyond ±${LIMITS.exponent}`);
