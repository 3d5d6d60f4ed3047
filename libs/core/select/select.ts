import type { BatchRequest } from '../interpret/interpret.js';
import { anyItems, items, optionsFor, requestOf, string } from '../interpret/request.js';
import type { ItemId, Metadata, ReadOptions } from '../interpret/request.js';
import { cached } from '../records.js';
import type { Snapshot } from '../snapshot/snapshot.js';
import type { Cell } from './column.js';
import { parseSelector, type Term } from './parse.js';
import { Selector, type Verdict } from './selector.js';

export type SelectRequest = BatchRequest & { readonly selector: string };

export interface SelectAnswer {
  matches: ItemId[];
  /** Objects with an invalid value under a key that the selector compares. */
  invalid: ItemId[];
}

const readSelectRequest = requestOf<Pick<SelectRequest, 'selector' | 'items'>>({
  selector: string,
  items,
});
const readObjects = requestOf<Pick<BatchRequest, 'items'>>({ items: anyItems });

export function select(snapshot: Snapshot, body: SelectRequest): SelectAnswer {
  const request = readSelectRequest(snapshot, body);
  return new Rows(snapshot, request).select(request.selector, (selector, row) =>
    selector.test(row.metadata),
  );
}

/** How many keys' values an `ObjectSet` keeps. */
const MOST_COLUMNS = 256;

/** Objects for many selectors. Each value is read once, when a selector first needs it. */
export class ObjectSet {
  private readonly rows: Rows;
  private readonly columns = new Map<string, (Cell | undefined)[]>();

  constructor(snapshot: Snapshot, request: BatchRequest) {
    const checked = readObjects(snapshot, request);
    // Copied, so that a caller who goes on to change a map gets no mix of old and new values.
    const copies = checked.items.map((item) => ({ ...item, metadata: { ...item.metadata } }));
    this.rows = new Rows(snapshot, { ...checked, items: copies });
  }

  /** The same objects, as they were when given, read by another snapshot. */
  under(snapshot: Snapshot): ObjectSet {
    return new ObjectSet(snapshot, this.rows.request);
  }

  select(text: string): SelectAnswer {
    if (this.columns.size > MOST_COLUMNS) this.columns.clear();
    return this.rows.select(text, (selector, { metadata }, index) =>
      selector.judge((column) => {
        const cells = cached(this.columns, column.binding.key, () => this.rows.blank<Cell>());
        return (cells[index] ??= column.read(selector.declared(metadata)));
      }),
    );
  }
}

interface Row {
  readonly id: ItemId;
  readonly metadata: Metadata;
  /** Rows that read keys the same way share this object. */
  readonly options: ReadOptions;
}

/** A selector is bound once for each scope, and each item may have a scope of its own. */
const MOST_BOUND_TERMS = 20_000;

class Rows {
  private readonly rows: readonly Row[];

  constructor(
    private readonly snapshot: Snapshot,
    readonly request: BatchRequest,
  ) {
    const shared = new Map<string, ReadOptions>();
    this.rows = request.items.map((item, index) => {
      const own = optionsFor(request, item);
      const way = (): string => JSON.stringify([own.scope, own.carrier, own.names]);
      const options = own === request ? own : cached(shared, way(), () => own);
      return { id: item.id ?? index, metadata: item.metadata, options };
    });
  }

  blank<T>(): (T | undefined)[] {
    return this.rows.map(() => undefined);
  }

  select(
    text: string,
    judge: (selector: Selector, row: Row, index: number) => Verdict,
  ): SelectAnswer {
    const terms = parseSelector(text);
    const selectors = new Map<ReadOptions, Selector>();
    const answer: SelectAnswer = { matches: [], invalid: [] };
    if (this.rows.length === 0) this.bind(terms, this.request);
    this.rows.forEach((row, index) => {
      if (selectors.size * terms.length > MOST_BOUND_TERMS) selectors.clear();
      const selector = cached(selectors, row.options, () => this.bind(terms, row.options));
      const verdict = judge(selector, row, index);
      if (verdict === 'match') answer.matches.push(row.id);
      else if (verdict === 'invalid') answer.invalid.push(row.id);
    });
    return answer;
  }

  private bind(terms: readonly Term[], options: ReadOptions): Selector {
    return new Selector(terms, this.snapshot.scope(options.scope), options);
  }
}
