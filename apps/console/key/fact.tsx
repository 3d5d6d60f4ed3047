import type { ReactNode } from 'react';

/** One line of a `dl.facts`, or none if there is nothing to say. */
export function Fact({ name, children }: { name: string; children: ReactNode }): ReactNode {
  if (!children) return null;
  return (
    <div>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}
