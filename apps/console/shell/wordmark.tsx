import type { ReactNode } from 'react';
import icon from '../icon.svg';

export function Wordmark(): ReactNode {
  return (
    <span className="wordmark">
      <img src={icon} alt="" width={22} height={22} />
      labeltype
    </span>
  );
}
