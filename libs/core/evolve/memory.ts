import { own } from '../records.js';
import type { Compatibility, Declaration, NamespaceDocument, Stage } from '../schema/document.js';
import { isPattern } from '../schema/names.js';
import { modeOf } from './change.js';
import { isLive, type View } from './view.js';

/**
 * What a namespace remembers beyond its current document, so that no detour gets round a check.
 * It is stored with each version, and outlives a deletion.
 */
export interface NamespaceMemory {
  readonly compatibility: Compatibility;
  readonly sources?: readonly string[];
  /** How each name was read, when it was last neither retired nor removed. */
  readonly lapsed: Readonly<Record<string, Declaration>>;
  /** Each entry that ever had a stage: its last one, and the revision at which that began. */
  readonly staged: Readonly<Record<string, { readonly stage?: Stage; readonly since: number }>>;
}

export function remember(
  memory: NamespaceMemory | undefined,
  before: View,
  after: View,
): NamespaceMemory {
  const last: Omit<NamespaceDocument, 'namespace' | 'keys'> | undefined =
    after.namespace?.document ?? before.namespace?.document;
  const lives = (name: string): boolean =>
    isPattern(name) ? isLiveEntry(after, name) : isLive(after.bind(name));
  const lapsed = new Map(Object.entries(memory?.lapsed ?? {}).filter(([name]) => !lives(name)));
  const names = before.namespace
    ? [...before.namespace.names(), ...before.namespace.patterns.map(({ source }) => source)]
    : [];
  for (const name of names.filter((one) => !before.agreesWith(after, one))) {
    const was = before.bind(name);
    if (
      lives(name) ||
      !was.entry ||
      (!isLive(was) && (lapsed.has(name) || !was.entry.declaration.type))
    )
      continue;
    const { required, default: raw, carriers, kinds, satisfiedBy } = was.entry.declaration;
    const expectation = was.key === was.ownName && {
      required,
      default: raw,
      carriers,
      kinds,
      satisfiedBy,
    };
    lapsed.set(name, { ...was.conversion.written.spec, ...expectation });
  }

  const staged = new Map(Object.entries(memory?.staged ?? {}));
  for (const [name, { stage }] of Object.entries(after.namespace?.document.keys ?? {})) {
    const known =
      own(before.namespace?.document.keys ?? {}, name) && staged.get(name)?.stage === stage;
    if (!known && (stage || staged.has(name)))
      staged.set(name, { stage, since: after.snapshot.revision });
  }
  return {
    compatibility: modeOf(last),
    ...(last?.sources && { sources: last.sources }),
    lapsed: Object.fromEntries(lapsed),
    staged: Object.fromEntries(staged),
  };
}

function isLiveEntry({ namespace }: View, name: string): boolean {
  const entry = namespace?.entry(name);
  return entry !== undefined && entry.declaration.stage !== 'retired';
}
