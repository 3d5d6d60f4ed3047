import { isError, type Finding } from '../findings.js';
import { Budget } from '../interpret/budget.js';
import { illegalKey, tooManyKeys, tooMuchText } from '../interpret/carriers.js';
import { checkKey, unknownNamespaces } from '../interpret/key-findings.js';
import { map, requestOf, type Metadata, type ReadOptions } from '../interpret/request.js';
import { conflicting, doubted, notAString } from '../interpret/value-findings.js';
import { own, put } from '../records.js';
import type { Binding } from '../snapshot/binding.js';
import type { Scope } from '../snapshot/scope.js';
import type { Snapshot } from '../snapshot/snapshot.js';
import { carried } from './carried.js';
import { dualNames } from './dual.js';

export type EncodeRequest = ReadOptions & { readonly values: Metadata };

export interface EncodeAnswer {
  /** Leaves out each value that a finding refuses. */
  metadata: Record<string, string>;
  valid: boolean;
  findings: Finding[];
}

const readRequest = requestOf<Pick<EncodeRequest, 'values'>>({ values: map });

/** The inverse of `interpret`. A required key may be absent: the caller may be writing only a few. */
export function encode(snapshot: Snapshot, body: EncodeRequest): EncodeAnswer {
  const request = readRequest(snapshot, body);
  const scope = snapshot.scope(request.scope);
  const budget = new Budget();
  const metadata: Record<string, string> = {};
  const findings = unknownNamespaces(scope);
  const report = (found: Finding | undefined): void => {
    if (found) findings.push(found);
  };

  const keys = Object.keys(request.values);
  const excess = tooManyKeys(keys);
  const bindings = excess ? [] : keys.map((key) => scope.bind(key));
  const written = new Map<string, string>();
  for (const binding of bindings.toSorted((a, b) => a.rank - b.rank)) {
    checkKey(binding, scope, request, budget, report);
    if (binding.stage === 'retired' || illegalKey(request.carrier, binding)) continue;
    const pairs = pairsFor(scope, binding, request);
    if (!Array.isArray(pairs)) report(pairs);
    else if (written.has(binding.name)) {
      const same = own(metadata, binding.name) === pairs[0]?.[1];
      if (!same) report(conflicting(binding, written.get(binding.name) ?? binding.name));
    } else {
      written.set(binding.name, binding.key);
      for (const [key, raw] of pairs) {
        budget.spend(1, key.length + raw.length);
        put(metadata, key, raw);
      }
      const raw = own(metadata, binding.name) ?? '';
      const reading = binding.type.read(raw);
      if (reading.ok && reading.doubt)
        report(doubted(binding, request.carrier, raw, { ...reading.doubt, fix: undefined }));
    }
  }
  report(excess ?? tooMuchText(request.carrier, metadata));
  return { metadata, valid: !findings.some(isError), findings };
}

/** One value under its current name, then under each name in the dual stage: all or nothing. */
function pairsFor(
  scope: Scope,
  binding: Binding,
  request: EncodeRequest,
): [string, string][] | Finding {
  const input = request.values[binding.key];
  if (!binding.entry && typeof input !== 'string')
    return notAString(binding, request.carrier, input);
  const writing = binding.type.write(input);
  const raw = carried(binding, writing.ok ? writing.raw : writing, request, input);
  if (typeof raw !== 'string') return raw;
  const pairs: [string, string][] = [[binding.name, raw]];
  for (const old of dualNames(scope, binding, request)) {
    const oldRaw = carried(old, old.conversion.toOld(raw), request, raw);
    if (typeof oldRaw !== 'string') return oldRaw;
    pairs.push([old.key, oldRaw]);
  }
  return pairs;
}
