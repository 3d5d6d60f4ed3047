import { GLOBAL, type Snapshot, TRIGGER_SUFFIX } from '#core';
import { type KubeObject, textAt } from './object.js';

export interface ScopeOptions {
  /** Namespaces to search after `global` and the object's own. */
  readonly scope?: readonly string[];
}

const TRIGGER_SCOPE = 'labeltype/trigger-scope';

/** Nobody asked for the implicit namespaces, so those that the snapshot lacks draw no warning. */
export function objectScope(
  snapshot: Snapshot,
  object: KubeObject,
  { scope: added = [] }: ScopeOptions = {},
): readonly string[] {
  const scope = snapshot.has(GLOBAL) ? [GLOBAL] : [];
  const own = textAt(object, 'metadata', 'namespace');
  if (own !== undefined && own !== GLOBAL && snapshot.has(own)) scope.push(own);
  for (const name of added) if (!scope.includes(name)) scope.push(name);
  return scope;
}

export function triggerScope(object: KubeObject, type: string): readonly string[] {
  const own = type + TRIGGER_SUFFIX;
  const added = textAt(object, 'metadata', 'annotations', TRIGGER_SCOPE)?.trim();
  return added && added !== own ? [own, added] : [own];
}
