import { type ReactNode, useState } from 'react';
import { MoreButton } from './more-button.js';

interface Props<T> {
  readonly of: readonly T[];
  readonly step?: number;
  readonly children: (shown: readonly T[]) => ReactNode;
}

/** Draws a long list a part at a time. */
export function Some<T>({ of: all, step = 100, children }: Props<T>): ReactNode {
  const [limit, setLimit] = useState(step);
  return (
    <>
      {children(all.slice(0, limit))}
      {all.length > limit && <MoreButton onClick={() => setLimit(limit * 2)} />}
    </>
  );
}
