import { type Event, EVENT_ID, parseEvents, YAMLException } from 'js-yaml';
import { LIMITS } from '#core';
import { countBelow } from './lines.js';
import { SyntaxFault } from './node.js';

/** Deeper than any manifest indents. */
const PAD = ' '.repeat(128);
/** Characters that one document may have parsed again, so that time stays bounded. */
const PATIENCE = 50_000_000;
const OPTIONS = { maxDepth: LIMITS.documentDepth + 2 };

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
      const events = parseEvents(padded, OPTIONS);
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

/**
 * The events of each of several documents, from one call: on Node 20 the parser runs at half speed
 * once it has been called a few times. Undefined if they have to be parsed one by one after all.
 */
export function yamlEventsOfEach(documents: readonly string[]): Event[][] | undefined {
  let events: Event[];
  try {
    events = parseEvents(documents.join(''), OPTIONS);
  } catch (error) {
    if (error instanceof YAMLException) return undefined;
    throw error;
  }
  const groups: Event[][] = documents[0]?.startsWith('---') ? [] : [[]];
  let start = 0;
  const fromStart = (offset: number): number => offset - start;
  for (const event of events) {
    if (event.type === EVENT_ID.DOCUMENT && event.explicitStart) {
      start += documents[groups.length - 1]?.length ?? 0;
      groups.push([]);
    }
    shift(event, fromStart);
    groups.at(-1)?.push(event);
  }
  return groups.length === documents.length ? groups : undefined;
}

function shift(event: Event, move: (offset: number) => number): void {
  if (event.type === EVENT_ID.POP || event.type === EVENT_ID.DOCUMENT) return;
  if (event.anchorStart >= 0) {
    event.anchorStart = move(event.anchorStart);
    event.anchorEnd = move(event.anchorEnd);
  }
  if (event.type === EVENT_ID.ALIAS) return;
  if (event.tagStart >= 0) {
    event.tagStart = move(event.tagStart);
    event.tagEnd = move(event.tagEnd);
  }
  if (event.type !== EVENT_ID.SCALAR) event.start = move(event.start);
  else if (event.valueStart >= 0) {
    event.valueStart = move(event.valueStart);
    event.valueEnd = move(event.valueEnd);
  }
}
