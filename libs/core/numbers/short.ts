import { times, type Decimal, type Scaled } from './decimal.js';

// Nearly every number in a label is a few digits and perhaps one suffix. Such a number can neither
// overflow nor round, so it is read here without the cost of its notation's whole grammar.

const [ZERO, NINE] = [48, 57];

/** How many digits the text starts with; 0 if it has a needless zero in front. */
function leadingDigits(raw: string): number {
  let count = 0;
  while (count < raw.length && raw.charCodeAt(count) >= ZERO && raw.charCodeAt(count) <= NINE)
    count++;
  return count > 1 && raw.charCodeAt(0) === ZERO ? 0 : count;
}

/** Whether the text is already the decimal of a whole number that fits in 64 bits. */
export const isShortInteger = (raw: string): boolean =>
  raw.length > 0 && raw.length <= 18 && leadingDigits(raw) === raw.length;

/** Up to six digits and one of the suffixes, as in `512Mi` or `90s`. */
export function shortCount(raw: string, sizes: ReadonlyMap<string, Scaled>): Decimal | undefined {
  const digits = leadingDigits(raw);
  const size = digits > 0 && digits <= 6 ? sizes.get(raw.slice(digits)) : undefined;
  return size && times(raw.slice(0, digits), size);
}
