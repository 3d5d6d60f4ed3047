import { textIn } from '../interpret/carriers.js';
import type { Metadata } from '../interpret/request.js';
import { LIMITS } from '../limits.js';
import { own } from '../records.js';
import type { Carrier } from '../schema/document.js';
import type { Binding } from '../snapshot/binding.js';
import type { Scope } from '../snapshot/scope.js';
import { exceedsBytes } from '../text/text.js';
import { PLAIN_STRING } from '../types/table.js';
import type { Accepted } from '../types/value-type.js';

export type Cell = Accepted | 'absent' | 'invalid';

/** Reads one key from maps, under whichever of its names each uses. It sees no defaults. */
export class Column {
  private readonly names: readonly Binding[];

  constructor(
    scope: Scope,
    readonly binding: Binding,
    private readonly carrier: Carrier | undefined,
  ) {
    this.names = scope.synonyms(binding).filter(({ stage }) => stage !== 'retired');
  }

  read(metadata: Metadata): Cell {
    for (const { key, conversion, type } of this.names) {
      const raw = own(metadata, key);
      if (raw === undefined) continue;
      if (typeof raw !== 'string' || exceedsBytes(raw, LIMITS.valueBytes)) return 'invalid';
      const text = textIn(this.carrier, raw);
      if (text === undefined) continue;
      const converted = type.selectsAsText ? conversion.toNew(text) : conversion.read(text);
      const reading = typeof converted === 'string' ? PLAIN_STRING.read(converted) : converted;
      return reading.ok ? reading : 'invalid';
    }
    return 'absent';
  }
}
