import type { ReactNode } from 'react';
import { Badge } from './badge.js';
import { Some } from './some.js';

export interface ShownFinding {
  readonly code: string;
  readonly severity: 'error' | 'warning';
  readonly message: string;
  readonly key?: string | null;
  readonly suggestion?: string | null;
  readonly line?: number;
}

interface Props {
  readonly findings: readonly ShownFinding[];
  readonly onLine?: (line: number) => void;
}

export function FindingList({ findings, onLine }: Props): ReactNode {
  if (findings.length === 0) return null;
  return (
    <Some of={findings} step={20}>
      {(shown) => (
        <ul aria-label="Findings" className="entries">
          {shown.map(({ code, severity, message, key, suggestion, line }, index) => (
            <li key={index}>
              <div className="entry-head">
                <Badge tone={severity}>{code}</Badge>
                <span className="visually-hidden">{severity}</span>
                {key && <code>{key}</code>}
                {line !== undefined && (
                  <button className="link end" onClick={() => onLine?.(line)}>
                    line {line}
                  </button>
                )}
              </div>
              <p>{message}</p>
              {suggestion && (
                <p className="muted">
                  Write <code className="value">{suggestion}</code>
                </p>
              )}
            </li>
          ))}
        </ul>
      )}
    </Some>
  );
}
