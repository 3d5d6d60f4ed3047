import { COLLECTION_STYLE, dump, visit, type Document, type Node } from 'js-yaml/browser';

/** YAML as a person would write a document or a declaration: lists of words on one line. */
export function formatDocument(data: object): string {
  const transform = (documents: Document[]): void => visit(documents, tidy);
  return dump(data, {
    lineWidth: 100,
    noRefs: true,
    quoteStyle: 'double',
    skipInvalid: true,
    transform,
  });
}

function tidy(node: Node): void {
  if (node.kind === 'sequence' && node.items.every(({ kind }) => kind === 'scalar')) {
    node.style = COLLECTION_STYLE.FLOW;
  }
  if (node.kind !== 'mapping') return;
  for (const pair of node.items) pair.value = shorthand(pair.key, pair.value);
}

/** `{ type: integer }` becomes `integer`, but for the two maps in which `type` is a user's word. */
function shorthand(key: Node, value: Node): Node {
  const [only, another] = value.kind === 'mapping' ? value.items : [];
  const isSpec = textOf(key) !== 'keys' && textOf(key) !== 'valueMap';
  return isSpec && only && !another && textOf(only.key) === 'type' ? only.value : value;
}

const textOf = (node: Node): string | undefined =>
  node.kind === 'scalar' ? node.value : undefined;
