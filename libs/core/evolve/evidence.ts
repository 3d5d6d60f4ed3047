import { own } from '../records.js';
import { keyName, splitKey, TRIGGER_SUFFIX } from '../schema/names.js';
import type { Entry } from '../snapshot/entry.js';
import type { Namespace } from '../snapshot/namespace.js';
import type { Snapshot } from '../snapshot/snapshot.js';
import { listed } from '../text/text.js';
import type { NamespaceMemory } from './memory.js';

export const USAGE_PLACES = [
  'metadata',
  'template',
  'selector',
  'affinity',
  'topologyKey',
  'trigger',
] as const;
export type UsagePlace = (typeof USAGE_PLACES)[number];

/** A source's latest scan. */
export interface UsageReport {
  /** The registry's revision when it scanned. */
  revision: number;
  /** The kinds of object that it covered. */
  kinds: string[];
  objects: number;
  /** Inputs that it could not read. */
  skipped: number;
  /** Every key name that it saw, as written. */
  uses: { key: string; place: UsagePlace; count: number }[];
}

export type UsageReports = ReadonlyMap<string, UsageReport>;

export interface SourceUse {
  source: string;
  uses: number;
  places: UsagePlace[];
  /** Whether its scan counts as evidence. */
  current: boolean;
}

export interface Retirement {
  deprecatedAt?: number;
  sources: SourceUse[];
  /** Empty when the key may be retired. */
  blockers: string[];
}

type Use = UsageReport['uses'][number];

/** The entry of a namespace that a use falls under, through aliases and patterns. */
export function entryUsed(
  namespace: Namespace | undefined,
  { key, place, count }: Use,
): Entry | undefined {
  if (!namespace || count === 0) return undefined;
  const [prefix, name] = splitKey(key);
  if (prefix === namespace.name) return namespace.find(name)?.entry;
  // A bare `zone` is no use of `acme.io/zone`, nor a label one of a trigger's key.
  const fits = namespace.name.endsWith(TRIGGER_SUFFIX)
    ? place === 'trigger'
    : keyName(namespace.name, key) === key;
  return fits ? namespace.find(key)?.entry : undefined;
}

/** A report's uses of an entry, and of the live old names that lead to it. */
function usesOf(snapshot: Snapshot, entry: Entry, report: UsageReport | undefined): Use[] {
  const olds = snapshot.renames
    .oldNames(entry)
    .filter((old) => old.declaration.stage !== 'retired');
  return [entry, ...olds].flatMap((member) => {
    const namespace = snapshot.namespace(member.namespace);
    return report?.uses.filter((use) => entryUsed(namespace, use) === member) ?? [];
  });
}

/** How far one rename or deprecation has come. */
export function retirementOf(
  snapshot: Snapshot,
  namespace: string,
  name: string,
  memory: NamespaceMemory | undefined,
  reports: UsageReports,
): Retirement {
  const entry = snapshot.namespace(namespace)?.entry(name);
  if (!entry) return { sources: [], blockers: ['it is not declared'] };
  const { stage } = entry.declaration;
  const deprecatedAt =
    stage === 'deprecated'
      ? (own(memory?.staged ?? {}, name)?.since ?? snapshot.revision)
      : undefined;
  const kinds = entry.declaration.kinds ?? snapshot.renames.chain(entry).end.declaration.kinds;
  const names = snapshot.document(namespace)?.sources ?? [...reports.keys()].sort();

  const blockers: string[] = [];
  if (stage !== 'deprecated' && stage !== 'retired') blockers.push('it is not deprecated yet');
  if (names.length === 0) blockers.push('no source has reported which keys it uses');
  const sources = names.map((source): SourceUse => {
    const report = reports.get(source);
    const found = usesOf(snapshot, entry, report);
    const uses = found.reduce((sum, { count }) => sum + count, 0);
    const places = [...new Set(found.map(({ place }) => place))];
    const flaw = flawOf(report, deprecatedAt, kinds);
    if (uses > 0) blockers.push(`${source} still uses it (${uses} in ${listed(places, 'and')})`);
    else if (flaw) blockers.push(`${source} ${flaw}`);
    return { source, uses, places, current: !flaw };
  });
  return {
    ...(deprecatedAt !== undefined && { deprecatedAt }),
    sources,
    blockers: stage === 'retired' ? [] : blockers,
  };
}

/** Why a scan that found no use proves nothing. */
function flawOf(
  report: UsageReport | undefined,
  deprecatedAt: number | undefined,
  kinds: readonly string[] = [],
): string | undefined {
  if (!report) return 'has never reported';
  if (report.revision < (deprecatedAt ?? 0)) return 'has not scanned since the deprecation';
  if (report.objects === 0) return 'last scanned no objects';
  if (report.skipped > 0) return 'skipped input in its last scan';
  const missed = kinds.filter((kind) => !report.kinds.includes(kind));
  return missed.length > 0 ? `did not cover ${listed(missed)} in its last scan` : undefined;
}
