// What everybody saw, and the promises of docs/operating.md as checks on it.
// Each write stamps three namespaces at once: its writer's left and right, and the shared one.
import { isDeepStrictEqual } from 'node:util';

/** Stamps by namespace: all that one revision changed, or all that a reader saw at one. */
export interface Seen {
  revision: number;
  stamps: Record<string, string>;
}

export interface History {
  confirmed: { stamp: string; revision: number }[];
  /** Reads that named the revision of the reader's own write. */
  ownReads: { wrote: number; read: number }[];
  /** The change feed, read from the start once all was calm. */
  log: Seen[];
  /** For each watcher, its events over all its connections. */
  watched: Seen[][];
  /** Whole snapshots, of replicas and clients. */
  views: Seen[];
  /** The last snapshot of each replica and client. */
  endings: Seen[];
}

export const emptyHistory = (): History => ({
  confirmed: [],
  ownReads: [],
  log: [],
  watched: [],
  views: [],
  endings: [],
});

/** A stamp is `<writer>.<serial>`. */
export function stampsOf(stamp: string): Record<string, string> {
  const [writer] = stamp.split('.');
  return { [`left-${writer}`]: stamp, [`right-${writer}`]: stamp, shared: stamp };
}

/** The state at each revision, by the log. */
function statesOf(log: Seen[]) {
  const states: Seen['stamps'][] = [{}];
  for (const { stamps } of log) states.push({ ...states.at(-1), ...stamps });
  return states;
}

/** Each gives the violations of one promise. */
export const CHECKS = {
  noConfirmedWriteLost({ confirmed, log }: History) {
    const stored = new Map(log.map(({ revision, stamps }) => [revision, stamps.shared]));
    return confirmed.filter(({ stamp, revision }) => stored.get(revision) !== stamp);
  },

  revisionsInOrder({ log, watched }: History) {
    return [log, ...watched].flatMap((events) => [
      ...events.filter(({ revision }, index) => revision !== index + 1).slice(0, 1),
      ...(events.length === log.length ? [] : [`${events.length} events of ${log.length}`]),
    ]);
  },

  appliesSeenWhole({ log, watched, views }: History) {
    const states = statesOf(log);
    return [
      ...log.filter(({ stamps }) => !isDeepStrictEqual(stamps, stampsOf(stamps.shared ?? ''))),
      ...watched.flat().filter((event) => !isDeepStrictEqual(event, log[event.revision - 1])),
      ...views.filter(({ revision, stamps }) => !isDeepStrictEqual(stamps, states[revision])),
    ];
  },

  ownWritesRead: ({ ownReads }: History) => ownReads.filter(({ wrote, read }) => read < wrote),

  allEndEqual({ log, endings }: History) {
    const last = { revision: log.length, stamps: statesOf(log).at(-1) };
    return endings.filter((ending) => !isDeepStrictEqual(ending, last));
  },
};
