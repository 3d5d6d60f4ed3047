import { fromPrometheusNames } from '../interpret/exported-names.js';
import { readOptions } from '../interpret/interpret.js';
import { outdated } from '../interpret/key-findings.js';
import type { Metadata, ReadOptions } from '../interpret/request.js';
import type { Scope } from '../snapshot/scope.js';
import type { Snapshot } from '../snapshot/snapshot.js';
import { quote } from '../text/text.js';
import { Column, type Cell } from './column.js';
import { comparisonOf, isNegative } from './comparison.js';
import { badSelector, parseSelector, type Term } from './parse.js';

export type Verdict = 'match' | 'mismatch' | 'invalid';

interface Requirement {
  readonly source: string;
  readonly column: Column;
  judge(cell: Cell): Verdict;
}

const verdict = (met: boolean): Verdict => (met ? 'match' : 'mismatch');

function requirementOf(term: Term, scope: Scope, { carrier }: ReadOptions): Requirement {
  const { key, operator, source } = term;
  const binding = scope.bind(key.text);
  if (binding.stage === 'retired')
    throw badSelector(key.position, outdated(binding)?.message ?? '');
  const column = new Column(scope, binding, carrier);
  if (operator === 'exists' || operator === '!') {
    return { source, column, judge: (cell) => verdict((cell === 'absent') === (operator === '!')) };
  }
  const holds = comparisonOf(term, binding);
  const whenAbsent = verdict(isNegative(operator));
  const judge = (cell: Cell): Verdict =>
    cell === 'absent' ? whenAbsent : cell === 'invalid' ? cell : verdict(holds(cell));
  return { source, column, judge };
}

/** A selector, bound to what its keys mean in one scope. */
export class Selector {
  /** The keys that it names, as written. */
  readonly keys: readonly string[];
  private readonly requirements: readonly Requirement[];

  constructor(
    terms: readonly Term[],
    private readonly scope: Scope,
    private readonly options: ReadOptions,
  ) {
    this.keys = terms.map(({ key }) => key.text);
    this.requirements = terms.map((term) => requirementOf(term, scope, options));
  }

  /** Every name that it may read from a map, old names and aliases included. */
  get names(): string[] {
    return this.requirements.flatMap(({ column }) => column.names.map(({ key }) => key));
  }

  test(metadata: Metadata): Verdict {
    const declared = this.declared(metadata);
    return this.judge((column) => column.read(declared));
  }

  /** Asks every term, so that an invalid value is told whatever their order. */
  judge(cellOf: (column: Column) => Cell): Verdict {
    let result: Verdict = 'match';
    for (const requirement of this.requirements) {
      const one = requirement.judge(cellOf(requirement.column));
      if (one === 'invalid') return one;
      if (one === 'mismatch') result = one;
    }
    return result;
  }

  /** Why a map does not match, for a person. */
  explain(metadata: Metadata): string | undefined {
    const declared = this.declared(metadata);
    for (const requirement of this.requirements) {
      const { column, source } = requirement;
      const cell = column.read(declared);
      if (requirement.judge(cell) === 'match') continue;
      return `needs ${source}, but ${column.binding.key} ${describe(cell, column)}`;
    }
    return undefined;
  }

  declared(metadata: Metadata): Metadata {
    return this.options.names ? fromPrometheusNames(this.scope, metadata).declared : metadata;
  }
}

function describe(cell: Cell, { binding }: Column): string {
  if (typeof cell === 'string') return cell === 'absent' ? 'is not set' : 'has an invalid value';
  if (!binding.quotable) return 'has another value';
  const text = cell.type.display(cell.value);
  return `is ${cell.type.toNumber ? text : quote(text)}`;
}

export function compileSelector(
  snapshot: Snapshot,
  text: string,
  options: ReadOptions = {},
): Selector {
  const checked = readOptions(snapshot, options);
  return new Selector(parseSelector(text), snapshot.scope(checked.scope), checked);
}
