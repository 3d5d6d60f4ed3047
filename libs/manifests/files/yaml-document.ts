import {
  type AliasEvent,
  COLLECTION_STYLE,
  type Event,
  EVENT_ID,
  getScalarValue,
  type MappingEvent,
  SCALAR_STYLE,
  type ScalarEvent,
  type SequenceEvent,
} from 'js-yaml';
import { put } from '#core';
import { type Entry, resolved, type SourceDocument, type SourceNode, SyntaxFault } from './node.js';
import { readPlainScalar } from './plain-scalar.js';
import { yamlEvents } from './yaml-events.js';

interface YamlNode extends SourceNode {
  readonly value: unknown;
  /** How many nodes it is with its aliases written out. */
  readonly weight: number;
}

/** Aliases may add this many nodes to a document, and ten more for each that is written. */
const ALIAS_ALLOWANCE = 100_000;
const TYPED_TAGS = new Set(['!!int', '!!float', '!!bool', '!!null']);
const GAP = /(?:[\s,]|#.*)*/y;

/** Reads one document with kubectl's meaning for scalars, keys, duplicates and merges. */
export function readYamlDocument(
  text: string,
  offset: number,
  events = yamlEvents(text),
): SourceDocument {
  const builder = new Builder(text, events);
  const root = builder.node();
  const { hasCoercedKeys } = builder;
  return { format: 'yaml', text, offset, value: root.value, root, hasCoercedKeys };
}

class Builder {
  hasCoercedKeys = false;
  private readonly anchors = new Map<string, YamlNode>();
  /** The next event; the first only opens the document. */
  private next = 1;
  /** The end of what has been read: events give no place for empty values and closing brackets. */
  private cursor = 0;

  constructor(
    private readonly text: string,
    private readonly events: readonly Event[],
  ) {}

  node(): YamlNode {
    const event = this.events[this.next++];
    if (!event || event.type === EVENT_ID.POP || event.type === EVENT_ID.DOCUMENT) {
      return { start: 0, end: 0, style: 'plain', value: null, weight: 1 };
    }
    if (event.type === EVENT_ID.ALIAS) return this.alias(event);
    let node: YamlNode;
    if (event.type === EVENT_ID.SCALAR) node = this.scalar(event);
    else node = event.type === EVENT_ID.MAPPING ? this.map(event) : this.list(event);
    if (event.anchorStart >= 0) this.anchors.set(this.anchorOf(event), node);
    if (node.weight > ALIAS_ALLOWANCE + 10 * this.events.length) {
      throw new SyntaxFault('its aliases expand to too much data', node.start);
    }
    this.cursor = node.end;
    return node;
  }

  private anchorOf({ anchorStart, anchorEnd }: Omit<AliasEvent, 'type'>): string {
    return this.text.slice(anchorStart, anchorEnd);
  }

  private alias(event: AliasEvent): YamlNode {
    const [start, end] = [event.anchorStart - 1, event.anchorEnd];
    const target = this.anchors.get(this.anchorOf(event));
    if (!target) throw new SyntaxFault('this alias has no finished anchor before it', start);
    this.cursor = end;
    return { start, end, style: 'alias', value: target.value, weight: target.weight, target };
  }

  private scalar(event: ScalarEvent): YamlNode {
    let { valueStart: start, valueEnd: end } = event;
    const content = start < 0 ? '' : getScalarValue(this.text, event);
    let style: SourceNode['style'] = 'plain';
    if (start < 0) {
      const indicator = this.skipGap();
      const after = /[-:]/.test(this.text[indicator] ?? '') ? indicator + 1 : this.cursor;
      start = end = Math.max(after, event.anchorEnd, event.tagEnd);
    } else if (
      event.style === SCALAR_STYLE.SINGLE_QUOTED ||
      event.style === SCALAR_STYLE.DOUBLE_QUOTED
    ) {
      style = event.style === SCALAR_STYLE.SINGLE_QUOTED ? 'single' : 'double';
      [start, end] = [start - 1, end + 1];
    } else if (event.style !== SCALAR_STYLE.PLAIN) {
      style = 'text-block';
      start = this.cursor + this.text.slice(this.cursor, start).search(/[|>]/);
      end = start + this.text.slice(start, end).trimEnd().length;
    }
    const typed =
      event.tagStart < 0
        ? style === 'plain'
        : TYPED_TAGS.has(this.text.slice(event.tagStart, event.tagEnd));
    return { start, end, style, value: typed ? readPlainScalar(content) : content, weight: 1 };
  }

  private list(event: SequenceEvent): YamlNode {
    const items: YamlNode[] = [];
    const value: unknown[] = [];
    let weight = 1;
    const bracketed = this.open(event, '[');
    while (this.hasMore()) {
      const item = this.node();
      items.push(item);
      value.push(item.value);
      weight += item.weight;
    }
    return {
      start: event.start,
      end: this.close(bracketed),
      style: styleOf(event),
      value,
      weight,
      items,
    };
  }

  private map(event: MappingEvent): YamlNode {
    const entries: Entry[] = [];
    const value: Record<string, unknown> = {};
    let weight = 1;
    const add = (entry: Entry): void => {
      entries.push(entry);
      put(value, entry.name, (entry.node as YamlNode).value);
    };
    const bracketed = this.open(event, '{');
    while (this.hasMore()) {
      const key = this.node();
      const node = this.node();
      weight += node.weight;
      if (key.value === '<<' && key.style === 'plain') mergedEntries(node).forEach(add);
      else add({ name: this.nameOf(key), key, node, siblings: entries });
    }
    return {
      start: event.start,
      end: this.close(bracketed),
      style: styleOf(event),
      value,
      weight,
      entries,
    };
  }

  private nameOf({ value, start, end }: YamlNode): string {
    if (typeof value === 'string') return value;
    if (typeof value !== 'number' && typeof value !== 'boolean') {
      throw new SyntaxFault('a key cannot be null, a list or a map', start);
    }
    const name = String(value);
    if (name !== this.text.slice(start, end)) this.hasCoercedKeys = true;
    return name;
  }

  private hasMore(): boolean {
    if (this.events[this.next]?.type !== EVENT_ID.POP) return true;
    this.next++;
    return false;
  }

  private open({ start, style }: MappingEvent | SequenceEvent, bracket: string): boolean {
    const bracketed = style === COLLECTION_STYLE.FLOW && this.text[start] === bracket;
    this.cursor = bracketed ? start + 1 : start;
    return bracketed;
  }

  private close(bracketed: boolean): number {
    return bracketed ? this.skipGap() + 1 : this.cursor;
  }

  private skipGap(): number {
    GAP.lastIndex = this.cursor;
    GAP.test(this.text);
    return GAP.lastIndex;
  }
}

function styleOf({ style }: MappingEvent | SequenceEvent): SourceNode['style'] {
  return style === COLLECTION_STYLE.FLOW ? 'flow' : 'block';
}

/** Of several merged maps the first wins, so its entries come last. */
function mergedEntries(node: SourceNode): readonly Entry[] {
  return (node.items?.toReversed() ?? [node]).flatMap((source) => {
    const { entries } = resolved(source);
    if (!entries) throw new SyntaxFault('"<<" takes a map, or a list of maps', source.start);
    return entries;
  });
}
