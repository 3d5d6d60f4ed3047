/** How many of the ascending numbers are less than `limit`. */
export function countBelow(ascending: readonly number[], limit: number): number {
  let [low, high] = [0, ascending.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((ascending[middle] ?? limit) < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The lines of a text, numbered from 1. Nothing is counted until a position is asked for. */
export class Lines {
  private readonly starts = [0];
  private readonly lineEnd: string;
  private counted = 0;

  constructor(readonly text: string) {
    this.lineEnd = text.includes('\n') ? '\n' : '\r';
  }

  /** What ends the first line, for new lines to match. */
  get newline(): string {
    return /\r\n?|\n/.exec(this.text)?.[0] ?? '\n';
  }

  lineAt(offset: number): number {
    while (this.counted <= offset) {
      const end = this.text.indexOf(this.lineEnd, this.counted);
      this.counted = end < 0 ? Infinity : end + 1;
      if (end >= 0) this.starts.push(end + 1);
    }
    return countBelow(this.starts, offset + 1);
  }

  /** Where the line that holds `offset` starts. */
  startOf(offset: number): number {
    return this.starts[this.lineAt(offset) - 1] ?? 0;
  }

  /** Where that line ends, before its line break. */
  endOf(offset: number): number {
    const next = this.nextAfter(offset);
    const breaks = /\r?\n$|\r$/.exec(
      this.text.slice(Math.max(next - 2, this.startOf(offset)), next),
    );
    return next - (breaks?.[0].length ?? 0);
  }

  /** That line, without its line break. */
  textAt(offset: number): string {
    return this.text.slice(this.startOf(offset), this.endOf(offset));
  }

  /** Where the next line starts, or the text ends. */
  nextAfter(offset: number): number {
    return this.starts[this.lineAt(offset)] ?? this.text.length;
  }

  /** The lines after the first `from`, up to and including line `to`. */
  between(from: number, to: number): string {
    this.lineAt(this.text.length);
    return this.text.slice(this.starts[from] ?? this.text.length, this.starts[to]);
  }

  positionOf(offset: number): { line: number; column: number } {
    return { line: this.lineAt(offset), column: offset - this.startOf(offset) + 1 };
  }
}
