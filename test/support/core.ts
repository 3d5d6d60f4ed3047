import { interpret, parseSchemaText, readDocument, Snapshot } from '#core';

/** A document from YAML text or plain data. */
export const documentOf = (source) =>
  readDocument(typeof source === 'string' ? parseSchemaText(source, 'yaml')[0] : source);

export const snapshotOf = (...sources) => Snapshot.of(sources.map(documentOf));

/** A snapshot in which the key `k` has a declaration. */
export const declaring = (declaration) =>
  snapshotOf({ namespace: 'global', keys: { k: declaration } });

/** What `k` reads as, with the findings beside it. */
export function readAs(declaration, raw, options = {}) {
  const { values, findings } = interpret(declaring(declaration), {
    metadata: { k: raw },
    ...options,
  });
  return { ...values.k, findings };
}
