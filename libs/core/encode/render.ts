import { finding, type Finding } from '../findings.js';
import type { ReadOptions } from '../interpret/request.js';
import { unwritable } from '../interpret/value-findings.js';
import { isList } from '../records.js';
import { GLOBAL, splitKey } from '../schema/names.js';
import type { Snapshot } from '../snapshot/snapshot.js';
import { quote } from '../text/text.js';
import type { Source } from '../types/value-type.js';

/**
 * Joins a list or map that a manifest's author wrote. Scalars are already in the key's own unit,
 * and stay as written. The caller checks the result, by interpreting the rendered map.
 */
export function renderValue(
  snapshot: Snapshot,
  key: string,
  source: Source,
  options: ReadOptions,
): string | Finding {
  if (typeof source === 'string') return source;
  const binding = snapshot.scope(options.scope).bind(key);
  if (binding.entry) {
    const raw = binding.conversion.written.render(source);
    return typeof raw === 'string' ? raw : unwritable(binding, undefined, raw);
  }
  const type = isList(source) ? 'list' : 'map';
  const [namespace = options.scope?.at(-1) ?? GLOBAL, name] = splitKey(key);
  const message =
    `the value is a ${type}, but nothing declares how to join it; ` +
    `add ${quote(`${name}: { type: ${type}, items: string }`)} to the namespace ${quote(namespace)}`;
  return finding('not-a-string', key, message);
}
