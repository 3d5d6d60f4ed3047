import { resolveKey, type Snapshot } from '#core';
import type { Site } from './site.js';

export const NODE_SELECTOR = 'labeltype/node-selector';

/** The typed selector that the agent's scheduler extender reads, if this site holds one. */
export function nodeSelectorAt(site: Site): string | undefined {
  if (site.form !== 'metadata' || site.carrier !== 'annotation') return undefined;
  const selector = site.map[NODE_SELECTOR];
  return typeof selector === 'string' ? selector : undefined;
}

/** The declared keys that it names. It is not parsed, since one that does not compile uses them too. */
export function nodeSelectorKeys(snapshot: Snapshot, site: Site): string[] {
  const words = nodeSelectorAt(site)?.match(/[\w./-]+/g) ?? [];
  return words.filter((word) => resolveKey(snapshot, word, site.scope));
}
