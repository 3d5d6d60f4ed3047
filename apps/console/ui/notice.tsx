import type { ReactNode } from 'react';
import type { Tone } from './badge.js';

interface Props {
  readonly tone?: Tone;
  readonly title: ReactNode;
  readonly children?: ReactNode;
}

export function Notice({ tone = 'plain', title, children }: Props): ReactNode {
  return (
    <div role={tone === 'error' ? 'alert' : 'status'} className={`notice ${tone}`}>
      <strong>{title}</strong>
      {children}
    </div>
  );
}
