import { Namespace } from '../snapshot/namespace.js';
import type { Snapshot } from '../snapshot/snapshot.js';
import {
  changesBetween,
  keepsNew,
  keepsOld,
  modeOf,
  type Change,
  type Objection,
} from './change.js';
import { changedExpectations } from './expectations.js';
import { droppedSources, removals, retirements, type Evidence } from './lifecycle.js';
import { changedReadings, type Comparison } from './readings.js';
import { namesToCompare, View } from './view.js';

export interface Circumstances extends Evidence {
  /** Whether keys may start at, or jump to, any stage. */
  readonly anyStage?: boolean;
}

/** The changes from one version of a namespace to another, judged by the earlier one's mode. */
export function judge(before: View, after: View, circumstances: Circumstances): Change[] {
  const [old, next] = [before.namespace?.document, after.namespace?.document];
  const { memory, anyStage } = circumstances;
  if (!old && !memory) return changesBetween(after.name, old, next, []);
  if (!next) return changesBetween(after.name, old, next, removals(before, after));

  const lapsed = memory && new Namespace({ namespace: after.name, keys: memory.lapsed });
  const comparison = { before, after, mode: modeOf(old ?? memory), lapsed };
  const names = [...namesToCompare(before.namespace, after.namespace, lapsed)].filter(
    (name) => !before.agreesWith(after, name),
  );
  return changesBetween(after.name, old, next, [
    ...changedPromises(comparison),
    ...droppedSources(before, after, circumstances),
    ...removals(before, after),
    ...(anyStage ? [] : retirements(before, after, names, circumstances)),
    ...changedReadings(comparison, names),
    ...changedExpectations(comparison),
  ]);
}

/** The namespace's own fields. */
function changedPromises({ before, after, mode }: Comparison): Objection[] {
  const next = modeOf(after.namespace?.document);
  const weaker = (keepsOld(mode) && !keepsOld(next)) || (keepsNew(mode) && !keepsNew(next));
  const [denied, denies] = [before, after].map(
    ({ namespace }) => namespace?.document.unknownKeys === 'deny',
  );
  return [
    weaker && `compatibility would weaken from ${mode} to ${next}`,
    keepsOld(mode) &&
      before.namespace &&
      denies &&
      !denied &&
      'undeclared keys would become errors',
    keepsNew(mode) && denied && !denies && 'undeclared keys would stop being errors',
  ].flatMap((reason) => (reason ? [{ reason }] : []));
}

/** For history. Whether a retirement had its evidence is not judged again. */
export function diffDocuments(before: Snapshot, after: Snapshot, namespace: string): Change[] {
  return judge(new View(before, namespace), new View(after, namespace), { memory: undefined });
}
