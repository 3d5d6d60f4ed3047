import { type Event, parseEvents, YAMLException } from 'js-yaml';
import { LIMITS } from '#core';
import { countBelow } from './lines.js';
import { SyntaxFault } from './node.js';

/** Deeper than any manifest indents. */
const PAD = ' '.repeat(128);
/** Characters that one document may have parsed again, so that time stays bounded. */
const PATIENCE = 50_000_000;
const OFFSETS = [
  'start',
  'valueStart',
  'valueEnd',
  'anchorStart',
  'anchorEnd',
  'tagStart',
  'tagEnd',
];

/**
 * kubectl takes two things that YAML forbids and real manifests do: lines of a quoted string or a
 * `[…]` that are not indented enough, and a comment with no space before it. Spaces mend both and
 * change no value, so we add them where the parser stops, and take them out of its offsets again.
 */
export function yamlEvents(text: string): Event[] {
  const pads: number[] = [];
  const unpad = (offset: number): number => offset - countBelow(pads, offset) * PAD.length;
  let padded = text;
  for (let spent = 0; ; spent += padded.length) {
    try {
      const events = parseEvents(padded, { maxDepth: LIMITS.documentDepth + 2 });
      if (pads.length > 0) for (const event of events) shift(event, unpad);
      return events;
    } catch (error) {
      if (!(error instanceof YAMLException)) throw error;
      const position = error.mark?.position ?? 0;
      if (position >= padded.length && /indent|end of the stream/.test(error.reason)) {
        // It ran on to the end; the first line that it swallowed is nearer the cause.
        throw new SyntaxFault('a quote or bracket is not closed', pads[0] ?? text.trimEnd().length);
      }
      const at = placeToPad(padded, error);
      if (at <= (pads.at(-1) ?? -1) || spent > PATIENCE)
        throw new SyntaxFault(error.reason, unpad(position));
      padded = padded.slice(0, at) + PAD + padded.slice(at);
      pads.push(at);
    }
  }
}

/** -1 if spaces would not help. */
function placeToPad(text: string, { reason, mark }: YAMLException): number {
  if (!mark) return -1;
  const { position, column } = mark;
  if (reason === 'deficient indentation') return position - column;
  return text[position] === '#' && /\S/.test(text[position - 1] ?? '') ? position : -1;
}

function shift(event: Event, move: (offset: number) => number): void {
  const fields = event as unknown as Record<string, number | undefined>;
  for (const name of OFFSETS) {
    const offset = fields[name];
    if (offset !== undefined) fields[name] = move(offset);
  }
}
