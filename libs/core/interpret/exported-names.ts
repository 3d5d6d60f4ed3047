import type { Finding } from '../findings.js';
import { put } from '../records.js';
import type { Scope } from '../snapshot/scope.js';
import { collision } from './key-findings.js';
import type { Metadata } from './request.js';

export interface Translation {
  /** The declared keys, under their declared names. */
  readonly declared: Metadata;
  /** The names that are no declared key's, such as `job` and `instance`. */
  readonly others: readonly string[];
  readonly findings: readonly Finding[];
}

/** Undoes kube-state-metrics' spelling of a map's keys. */
export function fromPrometheusNames(scope: Scope, metadata: Metadata): Translation {
  const declared: Record<string, unknown> = {};
  const others: string[] = [];
  const findings: Finding[] = [];
  for (const name of Object.keys(metadata)) {
    const [, base = name, place] = /^(.+)_conflict([1-9]\d*)$/.exec(name) ?? [];
    const keys = scope.keysExportedAs(base);
    // Colliding keys are numbered in sorted order, which tells them apart only if all are there.
    const numbered = (n: number): boolean => Object.hasOwn(metadata, `${base}_conflict${n}`);
    const all =
      place === undefined ? keys.length === 1 : numbered(keys.length) && !numbered(keys.length + 1);
    const key = all ? keys[Number(place ?? 1) - 1] : undefined;
    if (key !== undefined && !Object.hasOwn(declared, key)) put(declared, key, metadata[name]);
    else others.push(name);
    if (key === undefined && keys.length > 0) {
      findings.push(collision(base, keys.length > 1 ? keys : [...keys, 'an undeclared key'], name));
    }
  }
  return { declared, others, findings };
}
