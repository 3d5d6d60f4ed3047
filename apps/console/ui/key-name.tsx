import type { ReactNode } from 'react';

/** The prefix steps back, so that the eye finds the name. */
export function KeyName({ name }: { name: string }): ReactNode {
  const start = name.indexOf('/') + 1;
  return (
    <span className="key-name">
      <span className="muted">{name.slice(0, start)}</span>
      <wbr />
      {name.slice(start)}
    </span>
  );
}
