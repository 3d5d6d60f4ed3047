import { isAlias, isMap, isScalar, isSeq, LineCounter, parseAllDocuments, visit } from 'yaml';
import type { Alias, Document, Node, YAMLMap } from 'yaml';
import { RequestError } from '../errors.js';
import { Unquoted } from '../fields.js';
import { LIMITS } from '../limits.js';
import { isList, isRecord, put } from '../records.js';
import { decodeText } from '../text/decode.js';
import { quote } from '../text/text.js';
import { parseJson } from './parse-json.js';

/**
 * The data of each non-empty document, for `readDocument`. Unquoted numbers and booleans keep
 * their source text.
 */
export function parseSchemaText(input: string | Uint8Array, format: 'json' | 'yaml'): unknown[] {
  const text = typeof input === 'string' ? input.replace(/^\ufeff/, '') : decodeText(input);
  if (format === 'json') return text.trim() === '' ? [] : [parseJson(text)];
  const lineCounter = new LineCounter();
  const options = { lineCounter, uniqueKeys: false, prettyErrors: false };
  return parseAllDocuments(text.replace(/\r\n?/g, '\n'), options)
    .map((document) => new YamlReader(document, lineCounter, text.length).data())
    .filter((data) => data !== null);
}

/** How many more nodes than characters a document's aliases may expand it to. */
const ALIAS_ALLOWANCE = 200_000;

class YamlReader {
  private readonly anchored = new Map<Alias, Node | undefined>();
  private nodesLeft: number;

  constructor(
    private readonly document: Document.Parsed,
    private readonly lines: LineCounter,
    length: number,
  ) {
    this.nodesLeft = length + ALIAS_ALLOWANCE;
  }

  data(): unknown {
    const [error] = this.document.errors;
    if (error) {
      const deep = error.code === 'RESOURCE_EXHAUSTION';
      throw this.malformed(error.pos[0], deep ? TOO_DEEP : error.message);
    }
    return this.convert(this.document.contents, 1);
  }

  private convert(node: unknown, depth: number): unknown {
    if (isScalar(node)) {
      const { value, source = '' } = node;
      return typeof value === 'number' || typeof value === 'boolean'
        ? new Unquoted(source, value)
        : value;
    }
    if (!isAlias(node) && !isSeq(node) && !isMap(node)) return null;
    const at = node.range?.[0];
    if (depth > LIMITS.documentDepth) throw this.malformed(at, TOO_DEEP);
    this.nodesLeft -= isAlias(node) ? 1 : node.items.length;
    if (this.nodesLeft < 0) throw this.malformed(at, 'aliases expand to too much');
    if (isAlias(node)) return this.convert(this.resolve(node), depth);
    return isSeq(node)
      ? node.items.map((item) => this.convert(item, depth + 1))
      : this.record(node, depth);
  }

  private record(map: YAMLMap, depth: number): Record<string, unknown> {
    const record: Record<string, unknown> = {};
    for (const { key, value } of map.items) {
      if (!isScalar(key)) throw this.malformed(map.range?.[0], 'a key must be plain text');
      const name = key.source ?? '';
      if (Object.hasOwn(record, name)) {
        throw this.malformed(key.range?.[0], `${quote(name)} is given twice`);
      }
      put(record, name, this.convert(value, depth + 1));
    }
    const { '<<': merged, ...rest } = record;
    const bases = isList(merged) ? merged : [merged];
    if (!bases.every(isRecord)) return record;
    return Object.fromEntries(
      [...bases.toReversed(), rest].flatMap((base) => Object.entries(base)),
    );
  }

  /** The library searches the whole document for each alias; one pass serves them all. */
  private resolve(alias: Alias): Node {
    if (this.anchored.size === 0) {
      const latest = new Map<string, Node>();
      visit(this.document, {
        Node: (_, node) => {
          if (isAlias(node)) this.anchored.set(node, latest.get(node.source));
          else if (node.anchor) latest.set(node.anchor, node);
        },
      });
    }
    const node = this.anchored.get(alias);
    if (node) return node;
    throw this.malformed(
      alias.range?.[0],
      'no anchor has this name; quote a key that starts with *',
    );
  }

  private malformed(offset: number | undefined, message: string): RequestError {
    const { line, col } = this.lines.linePos(offset ?? 0);
    return RequestError.at('malformed', '', `line ${line}, column ${col}: ${message}`);
  }
}

const TOO_DEEP = `nests deeper than ${LIMITS.documentDepth}`;
