import type { UseQueryResult } from '@tanstack/react-query';
import { useGraphql } from './queries.js';

export interface Viewer {
  readonly name: string;
  readonly role: string;
}

export const VIEWER = '{ viewer { name role } }';

export function useViewer(): UseQueryResult<{ viewer: Viewer }> {
  return useGraphql(VIEWER);
}

/** Whether there is any namespace that the viewer may change. */
export function useIsWriter(): boolean {
  const role = useViewer().data?.viewer.role;
  return role === 'writer' || role === 'admin';
}
