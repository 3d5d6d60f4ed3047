import { bundledCatalog } from '#bundled';
import { type NamespaceDocument, overlay, overridesOf } from '#core';
import type { LedgerState } from '../ledger/ledger-state.js';
import type { Content } from '../namespaces/publisher.js';
import { DomainError } from '../platform/errors/domain-error.js';
import type { SkippedNamespace } from './install.model.js';

/**
 * What applying a document stores. Overrides are laid over the catalog that was installed, not the
 * one that this replica bundles: only an install brings in a newer one.
 */
export function contentOf(document: NamespaceDocument, stored: LedgerState): Content {
  if (document.extends !== 'catalog') return { document, base: null };
  const { namespace } = document;
  const base =
    stored.head(namespace)?.base ?? bundledCatalog().find((each) => each.namespace === namespace);
  if (base) return { document: overlay(base, document), base };
  throw DomainError.at('invalid-document', 'extends', `the catalog has no namespace ${namespace}`);
}

export interface Installation {
  readonly apply: Content[];
  readonly skipped: SkippedNamespace[];
}

/** The bundled catalog with the stored overrides on it, less what users have taken over or deleted. */
export function installationOn(stored: LedgerState): Installation {
  const { apply, skipped }: Installation = { apply: [], skipped: [] };
  for (const base of bundledCatalog()) {
    const { namespace } = base;
    const last = stored.last(namespace);
    if (!last) {
      apply.push({ document: overlay(base, { namespace, extends: 'catalog', keys: {} }), base });
    } else if (last.document && last.base) {
      apply.push({ document: overlay(base, overridesOf(last.base, last.document)), base });
    } else {
      skipped.push({
        namespace,
        reason: last.document ? 'it does not extend the catalog' : 'it was deleted',
      });
    }
  }
  return { apply, skipped };
}
