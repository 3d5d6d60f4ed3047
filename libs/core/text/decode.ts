import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { RequestError } from '../errors.js';
import { cached } from '../records.js';

const decoders = new Map<string, InstanceType<typeof TextDecoder>>();

/** UTF-8, or what a byte-order mark says. Bytes that are neither are refused, never replaced. */
export function decodeText(bytes: Uint8Array): string {
  try {
    const encoding = getBOMEncoding(bytes) ?? 'utf-8';
    return cached(decoders, encoding, () => new TextDecoder(encoding, { fatal: true })).decode(
      bytes,
    );
  } catch {
    throw RequestError.at('malformed', '', 'is not UTF-8 text; save it as UTF-8');
  }
}
