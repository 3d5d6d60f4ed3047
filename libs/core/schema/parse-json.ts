import { parse } from 'lossless-json';
import { RequestError } from '../errors.js';
import { Unquoted } from '../fields.js';
import { LIMITS } from '../limits.js';
import { nestsTooDeep } from '../text/nesting.js';

/** `JSON.parse` would turn `1.10` into `1.1`, and round a 64-bit bound. */
export function parseJson(text: string): unknown {
  if (nestsTooDeep(text)) {
    throw RequestError.at('malformed', '', `nests deeper than ${LIMITS.documentDepth}`);
  }
  // The library would take this field for the object's prototype, and so lose it.
  if (/[{,]\s*"__proto__"\s*:/.test(text))
    throw RequestError.at('malformed', '', '__proto__ cannot name a field');
  try {
    return parse(text, null, (source) => new Unquoted(source, Number(source)));
  } catch (error) {
    const message = (error as Error).message.replace(/position (\d+)$/, (_, offset: string) => {
      const lines = text.slice(0, Number(offset)).split('\n');
      return `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
    });
    throw RequestError.at('malformed', '', `is not JSON: ${message}`);
  }
}
