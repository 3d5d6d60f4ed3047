import type { ReactNode } from 'react';
import type { TypedValue, Value } from '#core';
import { Badge } from './badge.js';

const LONGEST = 300;

const clipped = (text: string): string =>
  text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text;

const exactly = (value: Value): string =>
  typeof value === 'string' ? value : JSON.stringify(value);

/** A typed value: as people read it, and below that as programs get it. */
export function Reading({
  of: { status, type, value, display, unit },
}: {
  of: TypedValue;
}): ReactNode {
  if (status === 'unknown') return <span className="muted">not declared</span>;
  if (status !== 'ok' && status !== 'default') return <Badge tone="error">{status}</Badge>;
  const exact = exactly(value ?? '');
  const shown = typeof value === 'object' ? exact : (display ?? exact);
  const withUnit = unit ? `${exact} ${unit}` : exact;
  return (
    <span className="reading">
      <strong>{clipped(shown) || '""'}</strong>
      <small>
        {type}
        {shown !== withUnit && ` · ${clipped(withUnit)}`}
        {status === 'default' && ' · by default'}
      </small>
    </span>
  );
}
