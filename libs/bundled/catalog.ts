import { readFileSync } from 'node:fs';
import type { NamespaceDocument } from '#core';
import { packageFile } from './package.js';

/** Written by the build, which has checked every document, so a start parses no YAML. */
export const COMPILED_CATALOG = packageFile('dist', 'catalog.json');

let catalog: NamespaceDocument[] | undefined;

/** The documents of catalog/, sorted by namespace. */
export function bundledCatalog(): NamespaceDocument[] {
  return (catalog ??= JSON.parse(readFileSync(COMPILED_CATALOG, 'utf8')) as NamespaceDocument[]);
}
