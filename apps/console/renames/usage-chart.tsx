import type { ReactNode } from 'react';
import type { SourceUse } from '#core';
import { Some } from '../ui/some.js';

/** A bar for each source. It is a table, so a screen reader gets the same figures. */
export function UsageChart({ sources }: { sources: readonly SourceUse[] }): ReactNode {
  const sorted = sources.toSorted(
    (a, b) => b.uses - a.uses || Number(a.current) - Number(b.current),
  );
  const most = sorted[0]?.uses ?? 0;
  return (
    <Some of={sorted} step={8}>
      {(shown) => (
        <table aria-label="Remaining uses by source" className="chart">
          <tbody>
            {shown.map(({ source, uses, places, current }) => (
              <tr key={source}>
                <th scope="row">{source}</th>
                <td className="bar" title={places.join(', ')}>
                  <svg aria-hidden>
                    {uses > 0 && (
                      <rect width={`${Math.max((100 * uses) / most, 1)}%`} height="100%" rx={2} />
                    )}
                  </svg>
                </td>
                {/* A scan that is no evidence must not look like a clean one. */}
                <td>
                  {uses > 0 || current ? (
                    uses.toLocaleString('en')
                  ) : (
                    <span className="muted">unknown</span>
                  )}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Some>
  );
}
