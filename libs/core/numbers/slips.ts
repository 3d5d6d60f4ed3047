import * as decimal from './decimal.js';
import type { Decimal } from './decimal.js';
import { nanosIn } from './duration.js';
import { numberOf } from './notation.js';
import { parseDecimal } from './plain.js';
import { kubernetesQuantity } from './quantity.js';

// What the author of a refused number probably meant. These feed suggestions, never values.

/** Without digit grouping or a decimal comma. `1,000` could be either, unless it must be whole. */
export function withoutPunctuation(raw: string, whole: boolean): string {
  const thousands = whole ? /^-?[1-9]\d{0,2}(,\d{3})+$/ : /^-?[1-9]\d{0,2}(,\d{3})+(,\d{3}|\.\d+)$/;
  if (thousands.test(raw)) return raw.replaceAll(',', '');
  return raw
    .replace(/(?<=\d)_(?=\d)|(?<=\d)[ '\xa0](?=\d{3}\b)/g, '')
    .replace(/^(-?\d+),(?!\d{3}(?!\d))(?=\d+[^,]*$)/, '$1.');
}

/** The value in `baseUnit` of a number with a unit from any dialect, in any case. */
export function meantBy(raw: string, baseUnit: string | undefined): Decimal | undefined {
  if (baseUnit === 'seconds') return meantDuration(raw.toLowerCase());
  const [, written = '', suffix = ''] = /^([-+\d.]+(?:e[-+]\d+)?) ?([a-z%]+)$/i.exec(raw) ?? [];
  const number = numberOf(parseDecimal(written));
  if (number === undefined) return undefined;
  if (suffix === '%') return baseUnit === 'ratio' ? decimal.shift(number, -2) : undefined;
  const bare = suffix.toLowerCase() === baseUnit;
  return numberOf(
    kubernetesQuantity.parse(number + (bare ? '' : quantitySuffix(suffix, baseUnit))),
  );
}

function quantitySuffix(suffix: string, baseUnit: string | undefined): string {
  if (baseUnit === 'cores' && /^(m|milli)(cpus?|cores?)$/i.test(suffix)) return 'm';
  if (suffix === 'm' && baseUnit !== 'bytes') return suffix;
  const [size, prefix = '', binary] = /^(?:([kmgtpe])(i)?)?b?$/i.exec(suffix) ?? [];
  if (size === undefined) return suffix;
  if (binary) return `${prefix.toUpperCase()}i`;
  return /k/i.test(prefix) ? 'k' : prefix.toUpperCase();
}

const TIME_WORDS: readonly (readonly [RegExp, string])[] = [
  [/^(ns|nanos(econds?)?)$/, 'ns'],
  [/^([uµμ]s|micros(econds?)?)$/, 'us'],
  [/^(ms(ecs?)?|millis(econds?)?)$/, 'ms'],
  [/^s(ec(ond)?s?)?$/, 's'],
  [/^m(in(ute)?s?)?$/, 'm'],
  [/^h((ou)?rs?)?$/, 'h'],
  [/^d(ays?)?$/, 'd'],
  [/^w((ee)?ks?)?$/, 'w'],
  [/^y((ea)?rs?)?$/, 'y'],
];

function meantDuration(raw: string): Decimal | undefined {
  // ISO 8601, where a leading `M` would be months.
  const text = raw.replace(/^p((?:[\d.]+[wd])*)(?:t(.+))?$/, '$1$2');
  const terms = [...text.matchAll(/([\d.]+(?:e[-+]\d+)?) *([a-zµμ]+) */gy)];
  if (text === '' || terms.map(([term]) => term).join('') !== text) return undefined;
  let total = '0';
  for (const [, count = '', word = ''] of terms) {
    const number = numberOf(parseDecimal(count));
    const unit = TIME_WORDS.find(([spellings]) => spellings.test(word))?.[1];
    if (number === undefined || unit === undefined) return undefined;
    total = decimal.add(total, decimal.times(number, { digits: nanosIn(unit), exponent: -9 }));
  }
  return total;
}
