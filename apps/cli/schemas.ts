import type { Command } from 'commander';
import { bundledCatalog } from '#bundled';
import { checkLinks, overlay, Snapshot } from '#core';
import { Faults, readDocuments } from './documents.js';
import { EXIT } from './failure.js';
import { commaList } from './help.js';

export interface SchemaOptions {
  readonly schemas?: readonly string[];
  /** Namespaces to add to each scope. */
  readonly scope?: readonly string[];
}

export function withSchemaSource(command: Command): Command {
  return command.option(
    '--schemas <dir>',
    'namespace documents to lay over the bundled catalog (default: the registry at LABELTYPE_URL, or else the catalog alone)',
    (path: string, earlier: string[] = []) => [...earlier, path],
  );
}

export function withSchemaOptions(command: Command): Command {
  return withSchemaSource(command).option(
    '--scope <namespaces>',
    'namespaces to add to the scope, separated by commas',
    commaList,
  );
}

export function usesRegistry({ schemas }: SchemaOptions): boolean {
  return !schemas && Boolean(process.env.LABELTYPE_URL?.trim());
}

/** From `--schemas` laid over the catalog, or from the registry, or else from the catalog alone. */
export async function loadSchemas(options: SchemaOptions): Promise<Snapshot> {
  if (options.schemas) return layOverCatalog(options.schemas);
  if (!usesRegistry(options)) return Snapshot.of(bundledCatalog());
  const { registrySnapshot } = await import('./registry.js');
  return registrySnapshot();
}

async function layOverCatalog(paths: readonly string[]): Promise<Snapshot> {
  const filed = await readDocuments(paths, EXIT.couldNotRun);
  const catalog = Snapshot.of(bundledCatalog());
  const faults = new Faults(EXIT.couldNotRun);
  const effective = filed.flatMap(({ origin, document }) => {
    if (!document.extends) return document;
    const base = catalog.document(document.namespace);
    if (base) return faults.attempt(origin, () => overlay(base, document)) ?? [];
    faults.add(origin, { path: 'extends', message: `the catalog has no ${document.namespace}` });
    return [];
  });
  faults.throwIfAny();

  const snapshot = catalog.with(catalog.revision, effective);
  for (const { origin, document } of filed) {
    for (const problem of checkLinks(snapshot, [document.namespace], catalog))
      faults.add(origin, problem);
  }
  faults.throwIfAny();
  return snapshot;
}
