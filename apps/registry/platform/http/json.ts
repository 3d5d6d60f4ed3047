import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { LIMITS } from '#core';
import { DomainError } from '../errors/domain-error.js';

const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_MAP, CLOSE_MAP] = Buffer.from('"\\[]{}');

export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new DomainError('malformed', 'The text is not UTF-8, nor UTF-16 with a byte-order mark.');
  }
}

/** `__proto__` and `constructor` come out as own keys like any other, since labels may be so named. */
export function parseJson(text: string): unknown {
  checkNesting(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    // V8 quotes the text around the fault, which may be a secret.
    const position = /at position \d+/.exec(String(error))?.[0];
    throw new DomainError(
      'malformed',
      `The text is not valid JSON${position ? ` ${position}` : ''}.`,
    );
  }
}

/** Before parsing, which would spend seconds and gigabytes on millions of brackets. */
function checkNesting(text: string): void {
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    const char = text.charCodeAt(at);
    if (char === QUOTE) {
      while (++at < text.length && text.charCodeAt(at) !== QUOTE) {
        if (text.charCodeAt(at) === BACKSLASH) at++;
      }
    } else if (char === CLOSE_LIST || char === CLOSE_MAP) {
      depth--;
    } else if ((char === OPEN_LIST || char === OPEN_MAP) && ++depth > LIMITS.documentDepth) {
      const limit = `the limit of ${LIMITS.documentDepth} levels`;
      throw new DomainError('too-large', `The JSON is nested deeper than ${limit}.`);
    }
  }
}
