import { finding, type Finding } from '../findings.js';
import type { Binding } from '../snapshot/binding.js';
import type { Entry } from '../snapshot/entry.js';
import type { Scope } from '../snapshot/scope.js';
import { listed } from '../text/text.js';
import type { ReadOptions } from './request.js';

export interface Absences {
  readonly missing: Finding[];
  readonly defaults: [binding: Binding, raw: string][];
}

/** The required and defaulted keys that a map lacks. `has` asks by the name a value goes under. */
export function absences(
  scope: Scope,
  { carrier, kind }: ReadOptions,
  has: (name: string) => boolean,
): Absences {
  const missing = new Map<string, Finding>();
  const defaults = new Map<string, [Binding, string]>();
  for (const entry of scope.expected) {
    if (!entry.fits(carrier, kind)) continue;
    const binding = scope.bind(carrier === 'trigger' ? entry.name : entry.key);
    const { name, stage } = binding;
    if (has(name) || stage === 'retired' || isSupplied(scope, entry, has)) continue;
    const { default: raw, satisfiedBy = [] } = entry.declaration;
    if (raw === undefined) {
      missing.set(
        name,
        finding('missing-key', name, `${listed([name, ...satisfiedBy])} is required`),
      );
    } else if (!defaults.has(name)) {
      defaults.set(name, [binding, raw]);
    }
  }
  return { missing: [...missing.values()], defaults: [...defaults.values()] };
}

/** In its namespace's scope, a key may be written with or without the prefix. */
function isSupplied(scope: Scope, entry: Entry, has: (name: string) => boolean): boolean {
  const others = entry.declaration.satisfiedBy ?? [];
  const spellings = [entry.name, entry.qualified()].map((key) => scope.bind(key));
  return (
    spellings.some((binding) => binding.entry === entry && has(binding.name)) ||
    others.some((key) => has(scope.bind(key).name) || has(scope.bind(entry.qualified(key)).name))
  );
}
