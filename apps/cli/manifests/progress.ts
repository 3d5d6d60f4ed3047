const QUIET_MS = 500;
const REDRAW_MS = 100;
const CLEAR_LINE = '\r\u001b[K';

/** One line on standard error that counts files and objects: on a terminal, and once a run is long. */
export class Progress {
  private files = 0;
  private objects = 0;
  private shown = false;
  private due = process.stderr.isTTY ? performance.now() + QUIET_MS : undefined;

  constructor(private readonly total: number) {}

  nextFile(): void {
    this.files++;
    this.draw();
  }

  nextObject(): void {
    this.objects++;
    this.draw();
  }

  /** Call before printing anything else. */
  clear(): void {
    if (this.shown) process.stderr.write(CLEAR_LINE);
    this.shown = false;
  }

  private draw(): void {
    if (this.due === undefined || performance.now() < this.due) return;
    this.due = performance.now() + REDRAW_MS;
    this.shown = true;
    process.stderr.write(
      `${CLEAR_LINE}file ${this.files} of ${this.total}, ${this.objects} objects`,
    );
  }
}
