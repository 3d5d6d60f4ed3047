import { useMemo } from 'react';
import { Stored, useStored } from '../lib/stored.js';

/** Pasted values may be secret: they last as long as the tab, and never enter a URL. */
export function useKept(name: string): [string, (text: string) => void] {
  const stored = useMemo(() => new Stored('sessionStorage', `try:${name}`), [name]);
  return [useStored(stored) ?? '', stored.set];
}
