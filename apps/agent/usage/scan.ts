import type { Snapshot, UsageReport } from '#core';
import { UsageCounter, usesOf } from '#manifests';
import { type Inventory, objectOf } from '../cluster/inventory.js';
import { paced } from '../pace.js';

/** Undefined unless every watch is current: a report that missed a use could retire a live key. */
export async function scan(
  inventory: Inventory,
  snapshot: Snapshot,
): Promise<UsageReport | undefined> {
  if (!inventory.synced) return undefined;
  const served = inventory.watches.flatMap(({ resource, objects }) =>
    resource ? [{ kind: resource.kind, outlines: [...objects.values()] }] : [],
  );
  const counter = new UsageCounter();
  for (const { kind, outlines } of served) {
    await paced(outlines, (outline) => counter.add(kind, usesOf(snapshot, objectOf(outline))));
  }
  if (!inventory.synced) return undefined;
  return counter.report({ revision: snapshot.revision, kinds: served.map(({ kind }) => kind) });
}
