import { type Finding, isList, isRecord, LIMITS } from '#core';
import { isKubeObject, type KubeObject, type Path } from '../objects/object.js';
import { readDocuments, startsAsJson } from './documents.js';
import { Lines } from './lines.js';
import { type SourceDocument, SyntaxFault } from './node.js';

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

export interface ManifestObject {
  readonly object: KubeObject;
  readonly document: SourceDocument;
  /** Where in the document it is: nowhere, or among a List's items. */
  readonly path: Path;
}

const UNRENDERED =
  'this is an unrendered Helm template, or one like it; pipe in "helm template" instead';
const UNMARKED_UTF16 = 'it has NUL bytes, like UTF-16 with no byte-order mark; save it as UTF-8';
const HELM_ACTION =
  /\{\{-?\s*\(?(?:\$?\.(?:Values|Release|Chart|Capabilities|Files)\b|(?:include|template|define) ")/;

export interface ManifestOptions {
  /** It was found in a folder, where a chart's templates and editors' settings are no surprise. */
  readonly incidental?: boolean;
  /** It is not named as YAML or JSON, so it may be any text: a README, a script. */
  readonly anyText?: boolean;
  /** Called before each object is handed out, to show progress. */
  readonly onObject?: () => void;
}

/** The text of one YAML or JSON file. */
export class Manifest {
  readonly lines: Lines;
  /** What did not parse; whole once `documents` or `objects` has run to its end. */
  faults: FileFinding[] = [];
  /** Of the whole text, so found once however many documents fail. */
  private traits?: Traits;

  constructor(
    readonly text: string,
    private readonly options: ManifestOptions = {},
  ) {
    this.lines = new Lines(text);
  }

  /** Parses as it goes, so that a long file is never in memory as data all at once. */
  *documents(): Generator<SourceDocument> {
    this.faults = [];
    for (const document of readDocuments(this.text)) {
      if (!(document instanceof SyntaxFault)) yield document;
      else if (!this.report(document)) return;
    }
  }

  *objects(): Generator<ManifestObject> {
    for (const document of this.documents()) yield* this.objectsIn(document);
  }

  *objectsIn(document: SourceDocument): Generator<ManifestObject> {
    for (const found of findObjects(document)) {
      this.options.onObject?.();
      yield found;
    }
  }

  /** Returns whether the rest of the file is worth reading. */
  private report({ message: reason, offset }: SyntaxFault): boolean {
    const { text, lines } = this;
    const traits = (this.traits ??= traitsOf(text, this.options));
    if (traits.noManifest) return false;
    const line = text.slice(lines.startOf(offset), lines.endOf(offset));
    const isTemplate = traits.chart || /^[^"']*\{\{/.test(line);
    const message = isTemplate
      ? UNRENDERED
      : `does not parse as YAML or JSON: ${traits.nul ? UNMARKED_UTF16 : reason}`;
    const expected = this.options.incidental && (isTemplate || traits.otherJson);
    this.faults.push({
      ...lines.positionOf(offset),
      code: isTemplate ? 'unrendered-template' : 'malformed',
      severity: expected ? 'warning' : 'error',
      message,
    });
    return !isTemplate;
  }
}

type Traits = Record<'chart' | 'nul' | 'otherJson' | 'noManifest', boolean>;

/** What text that does not parse seems to be. */
function traitsOf(text: string, { anyText }: ManifestOptions): Traits {
  const nul = text.includes('\0');
  const hasKind = /\b(?:kind|apiVersion)["']?[ \t]*:/.test(text);
  const otherJson = !hasKind && !nul && (startsAsJson(text) || /^\s*\/[/*]/.test(text));
  const isSettings = otherJson && /(?:^|\s)\/[/*]/.test(text);
  const isProse = !hasKind || /^```/m.test(text);
  const noManifest = isSettings || (anyText === true && isProse);
  return { chart: HELM_ACTION.test(text), nul, otherJson, noManifest };
}

/** The objects of a document: itself, or the items of a List. Other data has none. */
function findObjects(document: SourceDocument): ManifestObject[] {
  const found: ManifestObject[] = [];
  const visit = (value: unknown, path: Path, implied?: KubeObject): void => {
    // The API server's own lists, such as a NodeList, leave the kind out of their items.
    const object = implied && isRecord(value) && !value.kind ? { ...value, ...implied } : value;
    if (!isKubeObject(object)) return;
    const { kind, apiVersion, items } = object;
    if (!kind.endsWith('List') || !('items' in object)) found.push({ object, document, path });
    else if (isList(items) && path.length < LIMITS.documentDepth) {
      const itemKind = kind === 'List' ? undefined : { kind: kind.slice(0, -4), apiVersion };
      items.forEach((item, index) => visit(item, [...path, 'items', index], itemKind));
    }
  };
  const { value } = document;
  if (isList(value)) value.forEach((item, index) => visit(item, [index]));
  else visit(value, []);
  return found;
}
