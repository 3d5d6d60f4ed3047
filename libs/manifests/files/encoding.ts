import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { utf16fromString } from '@exodus/bytes/utf16.js';

/** As kubectl does: UTF-8, or UTF-16 after a byte-order mark; a bad byte becomes U+FFFD. */
export function decode(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/** The text in the encoding of `original`. Undefined if bytes were lost in decoding that. */
export function encodeLike(original: Uint8Array, text: string): Uint8Array | undefined {
  const encoding = getBOMEncoding(original);
  const encode = (content: string): Uint8Array => {
    const marked = encoding ? `\uFEFF${content}` : content;
    if (!encoding || encoding === 'utf-8') return new TextEncoder().encode(marked);
    return encoding === 'utf-16le'
      ? utf16fromString(marked, 'uint8-le')
      : utf16fromString(marked, 'uint8-be');
  };
  const again = encode(decode(original));
  const whole =
    again.length === original.length && again.every((byte, at) => byte === original[at]);
  return whole ? encode(text) : undefined;
}
