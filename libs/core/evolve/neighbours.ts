import { cached, sameData } from '../records.js';
import { GLOBAL } from '../schema/names.js';
import { ANY_OWNER } from '../snapshot/directory.js';
import { Namespace } from '../snapshot/namespace.js';
import type { Snapshot } from '../snapshot/snapshot.js';
import { modeOf, type Change } from './change.js';
import { changedReadings } from './readings.js';
import { namesToCompare, View } from './view.js';

/**
 * What a change breaks in namespaces that it does not touch: old names that lead into a changed
 * key, and declarations that an owner or `global` now overrules. Each is judged by its own mode.
 */
export function brokenNeighbours(
  stored: Snapshot,
  next: Snapshot,
  changed: readonly string[],
): Change[] {
  const touched = new Set(changed);
  const exposed = new Map<string, Set<string>>();
  const expose = (namespace: string, name: string): void => {
    if (!touched.has(namespace)) cached(exposed, namespace, () => new Set()).add(name);
  };
  for (const { namespace, name } of next.renames.around(changed)) expose(namespace, name);
  for (const host of changed) {
    const guests = guestsOf(next, host).filter(({ name }) => !touched.has(name));
    const news = guests.length > 0 && newsOf(stored, next, host);
    if (!news) continue;
    for (const guest of guests) {
      for (const name of contested(guest, news)) expose(guest.name, name);
    }
  }
  return [...exposed].flatMap(([namespace, names]) => {
    const [before, after] = [new View(stored, namespace), new View(next, namespace)];
    const own = [...names].filter((name) => before.bind(name).entry?.namespace === namespace);
    return changedReadings({ before, after, mode: modeOf(stored.document(namespace)) }, own).map(
      (objection): Change => ({ namespace, action: 'change', breaking: true, ...objection }),
    );
  });
}

/** The host's new and changed entries, named as a guest would name them. */
function newsOf(stored: Snapshot, next: Snapshot, host: string): Namespace | undefined {
  const old = stored.namespace(host);
  const prefix = (name: string): string => (host === GLOBAL ? name : `${host}/${name}`);
  const fresh =
    next.namespace(host)?.where((key, name) => !sameData(key, old?.entry(name)?.declaration)) ?? [];
  const entries = fresh.flatMap(({ name, declaration }) =>
    [name, ...(declaration.aliases ?? [])].map((one) => [prefix(one), {}] as const),
  );
  return entries.length > 0
    ? new Namespace({ namespace: host, keys: Object.fromEntries(entries) })
    : undefined;
}

function guestsOf(snapshot: Snapshot, host: string): Namespace[] {
  if (host !== GLOBAL) {
    const guests = [host, ANY_OWNER].flatMap((owner) => snapshot.filedUnder('owner', owner));
    // A bare pattern can match a prefixed key. One of `global` binds the owner; a team's does not.
    const global = snapshot.namespace(GLOBAL);
    return global?.patterns.length ? [global, ...guests] : guests;
  }
  return snapshot.documents().flatMap(({ namespace }) => snapshot.namespace(namespace) ?? []);
}

/** The names that both declare. */
function contested(guest: Namespace, news: Namespace): string[] {
  const names = guest.patterns.length > 0 ? namesToCompare(guest, news) : guest.names();
  return [...names].filter((name) => news.find(name) && guest.find(name));
}
