import type { ReactNode } from 'react';
import { Title } from './title.js';

export function PageHead({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="page-head">
      <Title>{title}</Title>
      <h1>{title}</h1>
      <p className="lead">{children}</p>
    </div>
  );
}
