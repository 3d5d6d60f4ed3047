import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { RequestError } from '../errors.js';

/** UTF-8, or what a byte-order mark says. Bytes that are neither are refused, never replaced. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw RequestError.at('malformed', '', 'is not UTF-8 text; save it as UTF-8');
  }
}
