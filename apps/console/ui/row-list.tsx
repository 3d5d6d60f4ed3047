import type { KeyboardEvent, ReactNode } from 'react';

const STEPS: Record<string, number | undefined> = { ArrowDown: 1, ArrowUp: -1 };

interface Props {
  readonly label: string;
  /** Called when the up arrow leaves the first row. */
  readonly onLeave?: () => void;
  readonly children: ReactNode;
}

/** A list whose items each have a focusable `.row`. The arrow keys move between them. */
export function RowList({ label, onLeave, children }: Props): ReactNode {
  const move = (event: KeyboardEvent<HTMLElement>): void => {
    const rows = [...event.currentTarget.querySelectorAll<HTMLElement>('.row')];
    const at = rows.indexOf(event.target as HTMLElement);
    const step = STEPS[event.key];
    if (!step || at < 0) return;
    event.preventDefault();
    if (at + step < 0) onLeave?.();
    else rows[at + step]?.focus();
  };
  return (
    <ul aria-label={label} className="rows" onKeyDown={move}>
      {children}
    </ul>
  );
}
