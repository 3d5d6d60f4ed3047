import type { Carrier, Declaration } from '../schema/document.js';
import { isPrefixed, keyName } from '../schema/names.js';
import { typeSpecOf } from '../schema/read-declaration.js';
import { compileType, isPlain, PLAIN_STRING } from '../types/table.js';
import type { ValueType } from '../types/value-type.js';

/** One declaration of one namespace, compiled. */
export class Entry {
  /** Its own type. An old name that has none is read as its successor is. */
  readonly type: ValueType;

  constructor(
    readonly namespace: string,
    readonly name: string,
    readonly declaration: Declaration,
  ) {
    const spec = typeSpecOf(declaration);
    this.type = spec ? compileType(spec) : PLAIN_STRING;
  }

  /** Its name as readers write it. */
  get key(): string {
    return keyName(this.namespace, this.name);
  }

  /** Its name, or an alias, with the prefix that finds it from any scope. */
  qualified(name = this.name): string {
    return isPrefixed(name) ? name : `${this.namespace}/${name}`;
  }

  /** Every key that may stand for it: its name and aliases, with and without the prefix. */
  get keys(): string[] {
    const names = [this.name, ...(this.declaration.aliases ?? [])];
    return names.flatMap((name) => [name, this.qualified(name)]);
  }

  /** Whether it says more than plain `string`, and so outranks later declarations. */
  get governs(): boolean {
    return !isPlain(this.type) || this.declaration.stage !== undefined;
  }

  /** Whether a map that lives there is one that it is declared for. */
  fits(carrier: Carrier | undefined, kind: string | undefined): boolean {
    const { carriers, kinds } = this.declaration;
    return (
      (!carriers || (carrier !== undefined && carriers.includes(carrier))) &&
      (!kinds || (kind !== undefined && kinds.includes(kind)))
    );
  }
}
