import { compareText } from '../text/text.js';

/** Stands for a star in a made-up name. */
const UNLIKELY = 'zq';

/** A name in which each `*` matches one or more characters. */
export class Pattern {
  /** The literal text around the stars. */
  readonly parts: readonly string[];
  private readonly head: string;
  private readonly inner: readonly string[];
  private readonly tail: string;

  constructor(readonly source: string) {
    this.parts = source.split('*');
    this.head = this.parts[0] ?? '';
    this.inner = this.parts.slice(1, -1);
    this.tail = this.parts.at(-1) ?? '';
  }

  /** What each star stands for in a name that matches. */
  match(name: string): string[] | undefined {
    const { head, inner, tail } = this;
    if (!name.startsWith(head) || !name.endsWith(tail)) return undefined;
    const stars: string[] = [];
    let at = head.length;
    for (const part of inner) {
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

  /** A name that both patterns match, and as few others as can be. */
  overlap(other: Pattern): string | undefined {
    const longer = (a: string, b: string): string => (a.length > b.length ? a : b);
    const [head, tail] = [longer(this.head, other.head), longer(this.tail, other.tail)];
    const name = [head, ...this.inner, ...other.inner, tail].join(UNLIKELY);
    return this.match(name) && other.match(name) && name;
  }

  /** The pattern that wins sorts first: more literal characters, then the alphabet. */
  static precedence(this: void, a: Pattern, b: Pattern): number {
    const literals = ({ source, parts }: Pattern): number => source.length - parts.length;
    return literals(b) - literals(a) || compareText(a.source, b.source);
  }
}
