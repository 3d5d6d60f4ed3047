import * as decimal from './decimal.js';
import type { Decimal, Scaled } from './decimal.js';
import { inUnits } from './duration.js';

export interface Unit {
  readonly name: string;
  readonly base: string;
  /** Base units in one of these. */
  readonly size: Scaled;
}

export const ONE: Scaled = { digits: 1n, exponent: 0 };

const unit = (name: string, base: string, digits = 1n, exponent = 0): Unit => ({
  name,
  base,
  size: { digits, exponent },
});

const BINARY_BYTES = ['KiB', 'MiB', 'GiB', 'TiB', 'PiB'].map((name, index) =>
  unit(name, 'bytes', 1024n ** BigInt(index + 1)),
);
const DECIMAL_BYTES = ['kB', 'MB', 'GB', 'TB', 'PB'].map((name, index) =>
  unit(name, 'bytes', 1n, 3 * (index + 1)),
);

export const KNOWN_UNITS: readonly Unit[] = [
  unit('B', 'bytes'),
  unit('bytes', 'bytes'),
  ...BINARY_BYTES,
  ...DECIMAL_BYTES,
  unit('ns', 'seconds', 1n, -9),
  unit('us', 'seconds', 1n, -6),
  unit('ms', 'seconds', 1n, -3),
  unit('s', 'seconds'),
  unit('seconds', 'seconds'),
  unit('min', 'seconds', 60n),
  unit('h', 'seconds', 3600n),
  unit('d', 'seconds', 86_400n),
  unit('millicores', 'cores', 1n, -3),
  unit('cores', 'cores'),
  unit('percent', 'ratio', 1n, -2),
  unit('ratio', 'ratio'),
];

/** Any other word is its own base unit. */
export const unitNamed = (name: string): Unit =>
  KNOWN_UNITS.find((known) => known.name === name) ?? unit(name, name);

export const unitInAnyCase = (name: string): Unit | undefined =>
  KNOWN_UNITS.find((known) => known.name.toLowerCase() === name.toLowerCase());

/** Powers of ten. */
export const SCALES = {
  nano: -9,
  micro: -6,
  milli: -3,
  centi: -2,
  deci: -1,
  kilo: 3,
  mega: 6,
  giga: 9,
};
export type Scale = keyof typeof SCALES;

const DISPLAYS = new Map<string, (value: Decimal) => string>([
  ['bytes', displayBytes],
  ['seconds', (value) => inUnits(value, ['d', 'h', 'm', 's', 'ms', 'us', 'ns'])],
  ['ratio', (value) => `${decimal.shift(value, 2)}%`],
  ['cores', (value) => (value === '1' ? '1 core' : `${value} cores`)],
]);

/** Text for people. It is never rounded: 81,559 MiB does not become 79.6 GiB. */
export function displayNumber(value: Decimal, baseUnit?: string): string {
  if (baseUnit === undefined) return value;
  return DISPLAYS.get(baseUnit)?.(value) ?? `${value} ${baseUnit}`;
}

const LARGEST_FIRST = [...BINARY_BYTES.toReversed(), ...DECIMAL_BYTES.toReversed()];

function displayBytes(value: Decimal): string {
  let [best, name] = [value, 'B'];
  // Hundredths of each unit, so that a remainder rules the unit out before any formatting.
  const hundredths = decimal.scaled(decimal.shift(value, 2));
  for (const { size, name: candidate } of hundredths.exponent === 0 ? LARGEST_FIRST : []) {
    const bytes = size.digits * decimal.tenTo(size.exponent);
    if (hundredths.digits % bytes !== 0n) continue;
    const count = decimal.of(hundredths.digits / bytes, -2);
    if (count.length < best.length && !/^-?0/.test(count)) [best, name] = [count, candidate];
  }
  return `${best} ${name}`;
}
