import { isList, isRecord } from '#core';
import { type KubeObject, textAt, valueAt } from '#manifests';
import type { Outline } from '../cluster/inventory.js';
import { MalformedCall } from '../protocol.js';
import type { Requirement } from './requirement.js';

// kube-scheduler's extender protocol. Its Go types have no JSON tags, hence the capitals.

type Nodes = ReadonlyMap<string, Outline> | undefined;

export function podOf(args: unknown): KubeObject {
  const pod = fieldOf(args, 'Pod');
  if (!isRecord(pod)) throw new MalformedCall('Pod must be an object');
  for (const path of [['metadata'], ['metadata', 'annotations']]) {
    if (!isRecord(valueAt(pod, path) ?? {})) {
      throw new MalformedCall(`Pod.${path.join('.')} must be an object`);
    }
  }
  return { ...pod, kind: 'Pod' };
}

/**
 * Answers in the form that was asked: whole Nodes, or names under `nodeCacheCapable`. Rejected Nodes
 * are unresolvable, since evicting Pods would not change their labels.
 */
export function filter(args: unknown, fits: Requirement | undefined, known: Nodes): string {
  // As JSON text, because an object with thousands of keys costs more than judging them.
  const rejected: string[] = [];
  const keeps = (name: unknown, labels: Outline['labels']): boolean => {
    if (typeof name !== 'string') throw new MalformedCall('every Node must have a name');
    const reason = fits?.(labels);
    if (reason !== undefined) rejected.push(`${JSON.stringify(name)}:${JSON.stringify(reason)}`);
    return reason === undefined;
  };

  const names = fieldOf(args, 'NodeNames');
  const list = fieldOf(args, 'Nodes');
  let kept: object;
  if (isRecord(list)) {
    const nodes = list.items ?? [];
    if (!isList(nodes)) throw new MalformedCall('Nodes.items must be a list');
    const items = nodes.filter((node) => {
      const labels = valueAt(node, ['metadata', 'labels']);
      return keeps(textAt(node, 'metadata', 'name'), isRecord(labels) ? labels : {});
    });
    kept = { Nodes: { items }, NodeNames: null };
  } else if (isList(names)) {
    const NodeNames = names.filter((name) => keeps(name, known?.get(name as string)?.labels));
    kept = { Nodes: null, NodeNames };
  } else {
    throw new MalformedCall('either Nodes or NodeNames is needed');
  }
  const rest = JSON.stringify({ ...kept, FailedNodes: {}, Error: '' });
  return `{"FailedAndUnresolvableNodes":{${rejected.join()}},${rest.slice(1)}`;
}

/** Keeps the scheduler from evicting Pods on a Node that the filter would then reject. */
export function preempt(args: unknown, fits: Requirement | undefined, known: Nodes): object {
  const victims = fieldOf(args, 'NodeNameToMetaVictims') ?? fieldOf(args, 'NodeNameToVictims');
  if (!isRecord(victims)) throw new MalformedCall('NodeNameToMetaVictims must be an object');
  const kept = Object.entries(victims)
    .filter(([name]) => fits?.(known?.get(name)?.labels) === undefined)
    .map(([name, onNode]) => [name, metaVictimsOf(onNode)] as const);
  return { NodeNameToMetaVictims: Object.fromEntries(kept) };
}

function metaVictimsOf(victims: unknown): object {
  const pods = fieldOf(victims, 'Pods');
  const uidOf = (pod: unknown): unknown => fieldOf(pod, 'UID') ?? textAt(pod, 'metadata', 'uid');
  return {
    Pods: isList(pods) ? pods.map((pod) => ({ UID: uidOf(pod) })) : [],
    NumPDBViolations: fieldOf(victims, 'NumPDBViolations') ?? 0,
  };
}

/** Go matches field names in any case, so callers spell them in several. Its null means absent. */
function fieldOf(value: unknown, name: string): unknown {
  if (!isRecord(value)) return undefined;
  const spelling = Object.keys(value).find((key) => key.toLowerCase() === name.toLowerCase());
  return value[spelling ?? name] ?? undefined;
}
