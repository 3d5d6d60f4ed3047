import parseSemver from 'semver/functions/parse.js';
import compareSemver from 'semver/functions/compare.js';
import { oneOf, type Fields } from '../fields.js';
import { invalid } from '../refusal.js';
import { compareText } from '../text/text.js';
import { BOUNDS, OrderedType } from './ordered.js';
import type { TypeSpec } from './spec.js';
import { changedOption, type Narrowing, type Reading, type Value } from './value-type.js';
import type { ValueType } from './value-type.js';

/** dotted = ["v"] digits ("." digits)* [("-" | "+" | "_" | "~") suffix] */
const DOTTED = /^v?(\d+(?:\.\d+)*)([-+_~][\w.+~-]+)?$/;
const LONGEST = 256;
const NOT_DOTTED = invalid('is not a version, such as 1.10 or 5.15.0-91');
const NOT_SEMVER = invalid('is not a semantic version, such as 1.2.3 or 2.0.0-rc.1');

/** The library also takes a `v` and space at either end; the standard does not. */
const isSemver = (raw: string): boolean => /^\d\S*$/.test(raw) && parseSemver(raw) !== null;

function compareDotted(a: string, b: string): number {
  const [, aNumbers = '', aSuffix = ''] = DOTTED.exec(a) ?? [];
  const [, bNumbers = '', bSuffix = ''] = DOTTED.exec(b) ?? [];
  const runs = (suffix: string): string[] => suffix.match(/\d+|\D+/g) ?? [];
  return (
    compareParts(aNumbers.split('.'), bNumbers.split('.'), '0') ||
    compareParts(runs(aSuffix), runs(bSuffix), '')
  );
}

/** Runs of digits compare as numbers, so that `-91` comes before `-100`. */
function compareParts(a: readonly string[], b: readonly string[], missing: string): number {
  for (let index = 0; index < Math.max(a.length, b.length); index++) {
    const [x, y] = [a[index] ?? missing, b[index] ?? missing];
    if (x === y) continue;
    const numeric = /^\d/.test(x) && /^\d/.test(y);
    const order = numeric ? Math.sign(Number(BigInt(x) - BigInt(y))) : compareText(x, y);
    if (order !== 0) return order;
  }
  return 0;
}

export class VersionType extends OrderedType {
  static options(): Fields<TypeSpec> {
    return { dialect: oneOf(['dotted', 'semver']), ...BOUNDS };
  }

  private readonly semver = this.spec.dialect === 'semver';
  readonly meaning = this.semver ? 'semantic version' : 'dotted version';

  constructor(spec: TypeSpec) {
    super(spec);
    this.readBounds();
  }

  protected parse(raw: string): Reading {
    if (this.semver) return isSemver(raw) ? this.accept(raw) : NOT_SEMVER;
    return raw.length <= LONGEST && DOTTED.test(raw) ? this.accept(raw) : NOT_DOTTED;
  }

  compare(a: Value, b: Value): number {
    return (this.semver ? compareSemver : compareDotted)(a as string, b as string);
  }

  protected override corrections(raw: string): (string | undefined)[] {
    const dotted = raw.replace(/^V/, 'v').replaceAll(',', '.');
    const [, numbers, suffix = ''] = (dotted.length <= LONGEST && DOTTED.exec(dotted)) || [];
    const parts = numbers?.split('.').map((part) => String(BigInt(part))) ?? [];
    const three = [...parts, '0', '0'].slice(0, Math.max(3, parts.length)).join('.');
    return [dotted, numbers && three + suffix];
  }

  samples(): readonly string[] {
    const near = this.boundSamples().flatMap((bound) => [bound, `v${bound}`, `${bound}-1`]);
    return ['1.2.3', '1.10', 'v1.2.3', '0.0.0', '0.0.0-0', '99999999.0.0', ...near];
  }

  override narrows(before: ValueType, nested: Narrowing): string | undefined {
    if (!(before instanceof VersionType)) return super.narrows(before, nested);
    if (before.semver !== this.semver) return changedOption(before.spec, this.spec, 'dialect');
    return this.narrowsBounds(before);
  }
}
