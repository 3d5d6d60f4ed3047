import { Document, isScalar, visit } from 'yaml';
import type { NamespaceDocument } from './document.js';

/** YAML as a person would write it: shorthand where it fits, short lists on one line. */
export function formatDocument(document: NamespaceDocument): string {
  const shorten = (name: unknown, value: unknown): unknown => {
    const fields = typeof value === 'object' && value && name !== 'keys' && name !== 'valueMap';
    const [only, ...more] = fields ? Object.entries(value) : [];
    return only?.[0] === 'type' && more.length === 0 ? (only[1] as unknown) : value;
  };
  const yaml = new Document(document, shorten, { aliasDuplicateObjects: false });
  visit(yaml, {
    Seq(_, list) {
      list.flow = list.items.every(isScalar);
    },
  });
  return yaml.toString({ lineWidth: 100, flowCollectionPadding: false });
}
