import type { LedgerState, LiveHead } from '../ledger/ledger-state.js';
import { DomainError } from '../platform/errors/domain-error.js';

export function requireHead(state: LedgerState, namespace: string): LiveHead {
  const head = state.head(namespace);
  if (head) return head;
  const deletion = state.last(namespace);
  if (!deletion) throw noNamespace(namespace);
  throw new DomainError('not-found', `${namespace} was deleted in version ${deletion.version}.`);
}

export function noNamespace(namespace: string): DomainError {
  return new DomainError('not-found', `There is no namespace ${namespace}.`);
}
