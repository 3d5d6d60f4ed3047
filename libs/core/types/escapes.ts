import { invalid, type Refusal } from '../refusal.js';
import type { TypeSpec } from './spec.js';

/** How an element can hold the characters that delimit it. */
export interface Escape {
  /** Cuts at separators, into at most `limit` pieces. */
  split(raw: string, separator: string, limit: number): string[] | Refusal;
  /** Where a delimiter first stands in a piece, or -1. */
  find(piece: string, delimiter: string): number;
  /** The text of a piece, or of a part of one. */
  unescape(part: string): string;
  /** The inverse of `unescape`. */
  escape(text: string, delimiters: readonly string[]): string;
  /** The inverse of what `split` does to a piece. */
  enclose(piece: string, separator: string): string;
}

const none: Escape = {
  split: (raw, separator, limit) => raw.split(separator, limit),
  find: (piece, delimiter) => piece.indexOf(delimiter),
  unescape: (part) => part,
  escape: (text) => text,
  enclose: (piece) => piece,
};

function findUnescaped(text: string, delimiter: string, from = 0): number {
  for (let at = from; at < text.length; at += text[at] === '\\' ? 2 : 1) {
    if (text.startsWith(delimiter, at)) return at;
  }
  return -1;
}

/** A backslash makes the next character plain. */
const backslash: Escape = {
  ...none,
  split(raw, separator, limit) {
    if (raw.replace(/\\[^]/g, '').endsWith('\\')) return invalid('ends in a lone backslash');
    const pieces: string[] = [];
    for (let start = 0; start <= raw.length && pieces.length < limit;) {
      const found = findUnescaped(raw, separator, start);
      const end = found < 0 ? raw.length : found;
      pieces.push(raw.slice(start, end));
      start = end + separator.length;
    }
    return pieces;
  },
  find: findUnescaped,
  unescape: (part) => part.replace(/\\([^])/g, '$1'),
  escape(text, delimiters) {
    const special = new Set(`\\${delimiters.join('')}`);
    return Array.from(text, (char) => (special.has(char) ? `\\${char}` : char)).join('');
  },
};

const QUOTED = /[ \t]*"([^"]*(?:""[^"]*)*)"/y;

/** RFC 4180: a piece may stand in double quotes, inside which a quote is doubled. */
const csv: Escape = {
  ...none,
  split(raw, separator, limit) {
    const pieces: string[] = [];
    for (let start = 0; start <= raw.length && pieces.length < limit;) {
      QUOTED.lastIndex = start;
      const [whole = '', quoted] = raw.startsWith(separator, start) ? [] : (QUOTED.exec(raw) ?? []);
      const found = raw.indexOf(separator, start + whole.length);
      const end = found < 0 ? raw.length : found;
      const rest = raw.slice(start + whole.length, end);
      if (quoted === undefined ? rest.includes('"') : rest.trim() !== '') {
        return invalid('has a stray double quote');
      }
      // Space outside the quotes stays, for the caller to trim or refuse.
      pieces.push(whole.slice(0, whole.indexOf('"')) + (quoted ?? '').replaceAll('""', '"') + rest);
      start = end + separator.length;
    }
    return pieces;
  },
  enclose(piece, separator) {
    const plain = piece !== '' && !Array.from(`"\n${separator}`).some((c) => piece.includes(c));
    return plain ? piece : `"${piece.replaceAll('"', '""')}"`;
  },
};

export const ESCAPES: Readonly<Record<NonNullable<TypeSpec['escape']>, Escape>> = {
  none,
  backslash,
  csv,
};
