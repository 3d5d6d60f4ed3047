import { startsAsJson } from './documents.js';
import type { FileFinding } from './file-finding.js';
import type { Lines } from './lines.js';
import type { SyntaxFault } from './node.js';

export interface Origin {
  /** It was found in a folder, where a chart's templates and other JSON are no surprise. */
  readonly incidental?: boolean;
  /** It is not named as YAML or JSON, so it may be any text: a README, a script. */
  readonly anyText?: boolean;
}

const UNRENDERED =
  'this is an unrendered Helm template, or one like it; pipe in "helm template" instead';
const UNMARKED_UTF16 = 'it has NUL bytes, like UTF-16 with no byte-order mark; save it as UTF-8';

/** Helm's own words, or an action at the margin. Others may be text, as in an alert's summary. */
const SURE_ACTION =
  /^\{\{|\{\{[^{}\n]*(?:\.(?:Values|Release|Chart|Capabilities|Files)\b|\b(?:include|define) ")/m;
const QUOTED = /"[^"]*"|'[^']*'/g;
const KIND = /\b(?:kind|apiVersion)["']?[ \t]*:/;

/** Says what is wrong with a text that does not parse. It looks the whole text over only once. */
export class Diagnosis {
  private readonly isChart: boolean;
  private readonly hasNul: boolean;
  private readonly isOtherJson: boolean;
  private readonly isNoManifest: boolean;

  constructor(
    private readonly lines: Lines,
    private readonly origin: Origin,
  ) {
    const { text } = lines;
    const hasKind = KIND.test(text);
    this.isChart = SURE_ACTION.test(text);
    this.hasNul = text.includes('\0');
    this.isOtherJson = !hasKind && !this.hasNul && (startsAsJson(text) || /^\s*\/[/*]/.test(text));
    const isCommentedJson = this.isOtherJson && /(?:^|\s)\/[/*]/.test(text);
    const isProse = origin.anyText === true && (!hasKind || /^```/m.test(text));
    this.isNoManifest = isCommentedJson || isProse;
  }

  /** Nothing, for a file that was never meant as a manifest. */
  of({ message: reason, offset }: SyntaxFault): FileFinding | undefined {
    if (this.isNoManifest) return undefined;
    const isTemplate = this.isChart || this.hasActionAt(offset);
    const expected = this.origin.incidental && (isTemplate || this.isOtherJson);
    return {
      ...this.lines.positionOf(offset),
      code: isTemplate ? 'unrendered-template' : 'malformed',
      severity: expected ? 'warning' : 'error',
      message: isTemplate
        ? UNRENDERED
        : `does not parse as YAML or JSON: ${this.hasNul ? UNMARKED_UTF16 : reason}`,
    };
  }

  /** An action on a line of its own stops the parser only on the next. */
  private hasActionAt(offset: number): boolean {
    const { lines } = this;
    const start = lines.startOf(offset);
    const above = start > 0 ? lines.textAt(start - 1) : '';
    return lines.textAt(offset).replace(QUOTED, '').includes('{{') || /^\s*\{\{/.test(above);
  }
}
