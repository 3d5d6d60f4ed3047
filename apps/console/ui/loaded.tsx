import type { ReactNode } from 'react';
import { hasCode } from '../api/graphql.js';
import { Empty } from './empty.js';
import { Loading } from './loading.js';

interface Props<T> {
  readonly query: { data: T | undefined; error: Error | null; refetch(): unknown };
  readonly what: string;
  readonly children: (data: T) => ReactNode;
}

/** What was once loaded stays on the screen, even if a later refresh fails. */
export function Loaded<T>({ query, what, children }: Props<T>): ReactNode {
  const { data, error } = query;
  if (data !== undefined) return children(data);
  if (!error) return <Loading what={what} />;
  return (
    <Empty title={`Could not load ${what}`}>
      <p role="alert">
        {error.message} {hasCode(error, 'unreachable') && 'Check that it is running.'}
      </p>
      <button className="button" onClick={() => query.refetch()}>
        Try again
      </button>
    </Empty>
  );
}
