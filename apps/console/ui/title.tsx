import { type ReactNode, useEffect } from 'react';

export function Title({ children }: { children: string }): ReactNode {
  useEffect(() => {
    document.title = `${children} · labeltype`;
  }, [children]);
  return null;
}
