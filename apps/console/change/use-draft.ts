import { useMemo } from 'react';
import { Stored, useStored } from '../lib/stored.js';

export interface Draft {
  /** The document that the edit started from. If the registry now has another, it is stale. */
  readonly base: string;
  readonly text: string;
}

/** An edit that is not applied yet. It outlasts the tab and the token, and all tabs share it. */
export function useDraft(namespace: string): [Draft | undefined, (draft?: Draft) => void] {
  const stored = useMemo(() => new Stored('localStorage', `draft:${namespace}`), [namespace]);
  const json = useStored(stored);
  const draft = useMemo(() => (json ? (JSON.parse(json) as Draft) : undefined), [json]);
  return [draft, (next) => stored.set(next && JSON.stringify(next))];
}
