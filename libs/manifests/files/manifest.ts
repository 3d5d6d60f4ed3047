import { isList, isRecord, LIMITS } from '#core';
import { isKubeObject, type KubeObject, type Path } from '../objects/object.js';
import { Diagnosis, type Origin } from './diagnosis.js';
import { readDocuments } from './documents.js';
import type { FileFinding } from './file-finding.js';
import { Lines } from './lines.js';
import { type SourceDocument, SyntaxFault } from './node.js';

export interface ManifestObject {
  readonly object: KubeObject;
  readonly document: SourceDocument;
  /** Where in the document it is: nowhere, or among a List's items. */
  readonly path: Path;
}

export interface ManifestOptions extends Origin {
  /** Called before each object is handed out, to show progress. */
  readonly onObject?: () => void;
}

/** The text of one YAML or JSON file. */
export class Manifest {
  readonly lines: Lines;
  /** What did not parse; whole once `documents` or `objects` has run to its end. */
  faults: FileFinding[] = [];
  private diagnosis?: Diagnosis;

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
      if (!(document instanceof SyntaxFault)) {
        yield document;
        continue;
      }
      const found = (this.diagnosis ??= new Diagnosis(this.lines, this.options)).of(document);
      if (found) this.faults.push(found);
      // Only in a manifest are the other documents worth reading.
      if (found?.code !== 'malformed') return;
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
