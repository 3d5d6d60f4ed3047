import { compileSelector, type Metadata, RequestError, type Snapshot } from '#core';
import { type KubeObject, NODE_SELECTOR, objectScope, valueAt } from '#manifests';
import { NO_SNAPSHOT } from '../schemas.js';

/** Why a Node does not fit, or undefined if it does. Undefined labels are those of an unseen Node. */
export type Requirement = (labels: Metadata | undefined) => string | undefined;

const UNSEEN = 'the labeltype agent has not seen this Node lately, or does not watch nodes';

/**
 * Undefined if the Pod asks for nothing. A selector that cannot be used rejects every Node: as an
 * error, it would be lost on a scheduler that has marked the extender `ignorable`.
 */
export function requirementOf(
  pod: KubeObject,
  snapshot: Snapshot | undefined,
): Requirement | undefined {
  const text = valueAt(pod, ['metadata', 'annotations', NODE_SELECTOR]);
  if (text === undefined) return undefined;
  if (typeof text !== 'string') return invalid('it is not a string');
  if (!snapshot) return () => NO_SNAPSHOT;
  try {
    const scope = objectScope(snapshot, pod);
    const selector = compileSelector(snapshot, text, { scope, carrier: 'label', kind: 'Node' });
    return (labels) => (labels ? selector.explain(labels) : UNSEEN);
  } catch (error) {
    if (error instanceof RequestError) return invalid(error.errors[0]?.message ?? error.message);
    throw error;
  }
}

function invalid(cause: string): Requirement {
  const reason = `${NODE_SELECTOR} is invalid: ${cause}`;
  return () => reason;
}
