import { oneOf, type Fields } from '../fields.js';
import { isWhole, type Decimal } from '../numbers/decimal.js';
import { kubernetesQuantity, nginxSize } from '../numbers/quantity.js';
import type { Doubt } from '../refusal.js';
import { MEASURE, NumericType } from './numeric.js';
import type { TypeSpec } from './spec.js';
import type { JsonSchema, Reading } from './value-type.js';

export class QuantityType extends NumericType {
  static options(): Fields<TypeSpec> {
    return { dialect: oneOf(['kubernetes', 'nginx']), ...MEASURE };
  }

  constructor(spec: TypeSpec) {
    super(spec, spec.dialect === 'nginx' ? nginxSize : kubernetesQuantity);
  }

  override read(raw: string): Reading {
    const reading = super.read(raw);
    if (this.baseUnit !== 'bytes' || this.notation === nginxSize) return reading;
    if (!reading.ok) return { ...reading, fix: milliBytes(raw)?.fix };
    const fraction = isWhole(reading.value as Decimal) ? undefined : FRACTION;
    const doubt = reading.doubt ?? (this.factor === '1' ? milliBytes(raw) : undefined) ?? fraction;
    return doubt ? { ...reading, doubt } : reading;
  }

  protected override corrections(raw: string): (string | undefined)[] {
    const [, number = '', prefix = '', binary] = /^([\d.]+) ?([kmgtpe])(i?)b?$/i.exec(raw) ?? [];
    // Keep the author's digits where only the suffix is off. To nginx, every suffix is binary.
    const upper = prefix.toUpperCase();
    const milli = this.baseUnit !== 'bytes' && this.notation !== nginxSize && raw.endsWith('m');
    if (number === '' || milli) return super.corrections(raw);
    if (this.notation === nginxSize) {
      return [number + prefix.toLowerCase(), ...super.corrections(`${number}${upper}i`)];
    }
    return [number + (binary ? `${upper}i` : upper.replace('K', 'k'))];
  }

  override jsonSchema(): JsonSchema {
    const kubernetes = '^[-+]?[0-9]*\\.?[0-9]*([KMGTPE]i|[numkMGTPE]|[eE][-+]?[0-9]+)?$';
    const pattern = this.notation === nginxSize ? '^[0-9]+[kKmMgG]?$' : kubernetes;
    return { type: ['number', 'string'], pattern };
  }
}

const FRACTION: Doubt = { reason: 'is not a whole number of bytes' };

/** `3500m` for `3500Mi`. Longer ones are what Kubernetes prints for a fraction such as `0.1Gi`. */
function milliBytes(raw: string): Doubt | undefined {
  if (!raw.endsWith('m') || !/^(?!0m)[\d.]{1,7}m$/.test(raw)) return undefined;
  return { reason: 'counts thousandths of a byte', fix: `${raw.slice(0, -1)}Mi` };
}
