import { finding, type Snapshot } from '#core';
import { sitesToRead } from '../check/check-object.js';
import { type ObjectFinding, type ObjectOptions, scalarText } from '../check/finding.js';
import { writtenKey } from '../files/as-written.js';
import type { ManifestObject } from '../files/manifest.js';
import { locate } from '../files/node.js';
import { valueAt } from '../objects/object.js';
import { isMapSite } from '../objects/site.js';

/** Keys such as `on` and `1.10`, which reach Kubernetes as `true` and `1.1`. */
export function coercedKeys(
  snapshot: Snapshot,
  source: ManifestObject,
  options: ObjectOptions,
): ObjectFinding[] {
  const { object, document } = source;
  if (!document.hasCoercedKeys) return [];
  return sitesToRead(snapshot, object, options)
    .filter(isMapSite)
    .flatMap((site) =>
      Object.keys(site.map).flatMap((name): ObjectFinding[] => {
        const path = [...site.path, name];
        const { entry } = locate(document.root, [...source.path, ...path]);
        const key = entry ? writtenKey(document, entry) : name;
        if (key === name) return [];
        const old = valueAt(object, path);
        const value = typeof old === 'object' ? old : scalarText(old, path, options);
        const message = `Kubernetes reads this key as "${name}", not as a string; put it in quotes`;
        const fix = { op: 'rename', path, key, value } as const;
        return [{ ...finding('not-a-string', key, message, `"${key}"`), path, site, fix }];
      }),
    );
}
