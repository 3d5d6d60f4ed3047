import { about, invalid, type Refusal } from '../refusal.js';

/** One `name=value` of a query string, as Go's `url.ParseQuery` reads it. */
export function readQueryPair(piece: string): [name: string, text: string] | Refusal {
  if (piece.includes(';')) return about(piece, invalid('has a semicolon; pairs are joined by "&"'));
  if (/%(?![\da-f]{2})/i.test(piece))
    return about(piece, invalid('has a "%" that starts no escape'));
  const [name = '', ...rest] = piece.split('=');
  return [unescape(name), unescape(rest.join('='))];
}

const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

function unescape(text: string): string {
  return text.replaceAll('+', ' ').replace(/(?:%[\da-f]{2})+/gi, (run) => {
    const bytes = run.slice(1).split('%');
    return utf8.decode(Uint8Array.from(bytes, (hex) => Number.parseInt(hex, 16)));
  });
}

export const writeQuery = (pairs: [name: string, text: string][]): string =>
  new URLSearchParams(pairs).toString();
