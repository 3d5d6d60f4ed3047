import type { ReactNode } from 'react';

/** A person's words, always as text. What they put between backticks is set as code. */
export function Prose({ text }: { text: string }): ReactNode {
  return text
    .split(/`([^`]+)`/)
    .map((part, index) => (index % 2 === 1 ? <code key={index}>{part}</code> : part));
}
