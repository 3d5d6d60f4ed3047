import type { Finding } from '#core';

/** A finding about a file. Beside core's codes: `malformed`, `unrendered-template`, `not-rewritten`. */
export interface FileFinding extends Omit<Finding, 'code'> {
  readonly line: number;
  readonly column: number;
  readonly code: string;
  /** `--fix` mends it. */
  readonly fixable?: boolean;
  /** The part of the source line that is safe to show, and the stretch of it that is at fault. */
  readonly excerpt?: { readonly text: string; readonly from: number; readonly to: number };
}

/** Sorted, and each once: text that an anchor shares is judged at every place that uses it. */
export function inFileOrder(findings: FileFinding[]): FileFinding[] {
  findings.sort((a, b) => a.line - b.line || a.column - b.column);
  return findings.filter(({ line, column, key, message }, index) => {
    for (let at = index - 1; findings[at]?.line === line && findings[at]?.column === column; at--) {
      if (findings[at]?.message === message && findings[at]?.key === key) return false;
    }
    return true;
  });
}
