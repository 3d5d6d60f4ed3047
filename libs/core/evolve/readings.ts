import { cached } from '../records.js';
import type { Compatibility } from '../schema/document.js';
import type { Binding } from '../snapshot/binding.js';
import { Unchanged, type Conversion } from '../snapshot/conversion.js';
import type { Namespace } from '../snapshot/namespace.js';
import type { ValueType } from '../types/value-type.js';
import { keepsNew, keepsOld, type Objection } from './change.js';
import { lossOf, type Loss } from './narrowing.js';
import { isLive, type View } from './view.js';

export interface Comparison {
  readonly before: View;
  readonly after: View;
  readonly mode: Compatibility;
  /** The last live declarations of names that have since been retired or removed. */
  readonly lapsed?: Namespace;
}

/** Names whose strings would read differently, in a direction that the mode promises. */
export function changedReadings(comparison: Comparison, names: Iterable<string>): Objection[] {
  const { before, after, mode, lapsed } = comparison;
  if (mode === 'none') return [];
  const objections = new Map<string, Objection>();
  const judge = new Judge(mode);
  for (const name of names) {
    const [was, is] = [before.bind(name), after.bind(name)];
    const ghost = isLive(was) ? undefined : lapsed?.find(name);
    // Retiring and removing have rules of their own.
    if (is.stage === 'retired') continue;
    let loss: Loss | undefined;
    if (isLive(was) && is.entry) loss = redirected(was, is, after) ?? judge.names(was, is);
    else if (isLive(was))
      loss = losesOnlyItsName(was, comparison) ? { reason: 'it is no longer declared' } : undefined;
    else if (ghost && is.entry)
      loss = comeback(judge.types(ghost.entry.type, is.conversion.written));
    const entry = [after, before].map(({ namespace }) => namespace?.find(name)).find(Boolean);
    const key = entry?.rank === 0 ? entry.entry.name : name;
    if (loss && !objections.has(key)) objections.set(key, { key, ...loss });
  }
  return [...objections.values()];
}

/** Whether a name was lost by other means than the removal of its entry: an alias, a convention. */
function losesOnlyItsName({ entry }: Binding, { before, after }: Comparison): boolean {
  const has = ({ namespace }: View): boolean =>
    Object.hasOwn(namespace?.document.keys ?? {}, entry?.name ?? '');
  return (
    after.namespace !== undefined && entry?.namespace === after.name && (has(after) || !has(before))
  );
}

/** An old name or alias may come to stand alone again, but not come to mean some other key. */
function redirected(was: Binding, is: Binding, after: View): Loss | undefined {
  if (was.name === was.key || is.name === is.key || was.name === is.name) return undefined;
  const followed = after.bind(after.entryName(was.name)).name === is.name;
  return followed
    ? undefined
    : { reason: `it stood for ${was.name}, and would stand for ${is.name}` };
}

const comeback = (loss: Loss | undefined): Loss | undefined =>
  loss && { ...loss, reason: `since it was last declared, ${loss.reason}` };

/** Many keys share a type, so each pair of types is judged once. */
class Judge {
  private readonly verdicts = new Map<ValueType, Map<ValueType, Loss | undefined>>();

  constructor(private readonly mode: Compatibility) {}

  names(was: Binding, is: Binding): Loss | undefined {
    const [before, after] = [was.conversion, is.conversion];
    if (before instanceof Unchanged && after instanceof Unchanged) {
      return this.types(before.written, after.written);
    }
    return this.conversions(before, after, was.name !== is.name);
  }

  types(before: ValueType, after: ValueType): Loss | undefined {
    if (before === after) return undefined;
    const row = cached(this.verdicts, before, () => new Map<ValueType, Loss | undefined>());
    return cached(row, after, () =>
      this.conversions(new Unchanged(before), new Unchanged(after), false),
    );
  }

  private conversions(before: Conversion, after: Conversion, converted: boolean): Loss | undefined {
    const backward = keepsOld(this.mode) ? lossOf(after, before, converted) : undefined;
    if (backward?.example !== undefined || !keepsNew(this.mode)) return backward;
    const forward = lossOf(before, after, converted);
    if (!forward || (backward && forward.example === undefined)) return backward;
    const reason = `the stored version cannot read all that this one does: going back, ${forward.reason}`;
    return { ...forward, reason: backward?.reason ?? reason };
  }
}
