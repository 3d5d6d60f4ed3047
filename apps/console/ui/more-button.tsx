import type { ReactNode } from 'react';

export function MoreButton({ onClick }: { onClick: () => unknown }): ReactNode {
  return (
    <button className="button more" onClick={() => onClick()}>
      Show more
    </button>
  );
}
