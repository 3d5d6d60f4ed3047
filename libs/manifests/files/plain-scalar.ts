/*
 * What kubectl makes of an unquoted scalar. It is neither YAML 1.1 nor 1.2:
 *
 *   null     ~ | null | Null | NULL | (nothing)
 *   boolean  y n yes no on off true false, in lower, Title or UPPER case
 *   integer  Go's literals that fit 64 bits, underscores anywhere: 0755 0o17 0x1F 0b11 1_000
 *   float    decimal and exponent forms that fit a float64; .inf and .nan
 *
 * Everything else is a string, dates and 1:30 included.
 */
export type Scalar = string | number | boolean | null;

const spellings = (value: Scalar, ...words: string[]): [string, Scalar][] =>
  words
    .flatMap((word) => [
      word,
      word.replace(/[a-z]/, (first) => first.toUpperCase()),
      word.toUpperCase(),
    ])
    .map((word) => [word, value]);

const WORDS = new Map<string, Scalar>([
  ...spellings(null, '', '~', 'null'),
  ...spellings(true, 'y', 'yes', 'on', 'true'),
  ...spellings(false, 'n', 'no', 'off', 'false'),
  ...spellings(Infinity, '.inf', '+.inf'),
  ...spellings(-Infinity, '-.inf'),
  ...['.nan', '.NaN', '.NAN'].map((word): [string, Scalar] => [word, NaN]),
]);

const NUMERIC = /^[-+.\d][-+.\da-fox_]*$/i;
const PREFIXED = /^([-+]?)(0x[\da-f]+|0o?[0-7]+|0b[01]+)$/i;
const FLOAT = /^[-+]?(?:\.\d+|\d+(?:\.\d*)?)(?:e[-+]?\d+)?$/i;
const STRAY_UNDERSCORE = /(?<!\d)_|_(?!\d)/;

export function readPlainScalar(text: string): Scalar {
  const word = text.length <= 5 ? WORDS.get(text) : undefined;
  if (word !== undefined) return word;
  if (!NUMERIC.test(text)) return text;
  // After a leading point Go's own rule for underscores applies: only between digits.
  if (text.startsWith('.') && STRAY_UNDERSCORE.test(text)) return text;
  const digits = text.replaceAll('_', '');
  const number = prefixedInteger(digits) ?? (FLOAT.test(digits) ? Number(digits) : NaN);
  return Number.isFinite(number) ? number : text;
}

function prefixedInteger(text: string): number | undefined {
  const [, sign, literal] = PREFIXED.exec(text.replace(/^0b([-+])/, '$10b')) ?? [];
  if (literal === undefined) return undefined;
  const size = BigInt(literal.replace(/^0(?=\d)/, '0o'));
  const limit = sign === '' ? 2n ** 64n : 2n ** 63n + (sign === '-' ? 1n : 0n);
  return size < limit ? Number(sign === '-' ? -size : size) : undefined;
}
