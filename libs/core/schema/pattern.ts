import { compareText } from '../text/text.js';

/** A name in which each `*` matches one or more characters. */
export class Pattern {
  /** The literal text around the stars. */
  readonly parts: readonly string[];

  constructor(readonly source: string) {
    this.parts = source.split('*');
  }

  /** What each star stands for in a name that matches. */
  match(name: string): string[] | undefined {
    const [head = '', ...rest] = this.parts;
    const tail = rest.pop() ?? '';
    if (!name.startsWith(head) || !name.endsWith(tail)) return undefined;
    const stars: string[] = [];
    let at = head.length;
    for (const part of rest) {
      const found = name.indexOf(part, at + 1);
      if (found <= at) return undefined;
      stars.push(name.slice(at, found));
      at = found + part.length;
    }
    const end = name.length - tail.length;
    return at < end ? [...stars, name.slice(at, end)] : undefined;
  }

  fill(stars: readonly string[]): string {
    return this.parts.map((part, index) => part + (stars[index] ?? '')).join('');
  }

  /** The pattern that wins sorts first: more literal characters, then the alphabet. */
  static precedence(this: void, a: Pattern, b: Pattern): number {
    const literals = ({ source, parts }: Pattern): number => source.length - parts.length;
    return literals(b) - literals(a) || compareText(a.source, b.source);
  }
}
