import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { paths } from '../lib/paths.js';
import { Empty } from '../ui/empty.js';

export function NoKeys({ q, filtered }: { q: string; filtered: boolean }): ReactNode {
  if (filtered) {
    return (
      <Empty title="No key matches with these filters">
        <Link href={paths.find(q ? { q } : {})}>Search without them</Link>
      </Empty>
    );
  }
  if (q.trim()) {
    return (
      <Empty title="No key matches">
        <p>
          Use fewer or shorter words. If the key may be misspelt,{' '}
          <Link href={paths.try}>paste it into Try</Link>, which suggests the nearest name.
        </p>
      </Empty>
    );
  }
  return (
    <Empty title="No keys are declared yet">
      <p>
        Load the well-known ones with <code>labeltype catalog install</code>, or declare your own in
        a <Link href={paths.namespaces}>namespace</Link>.
      </p>
    </Empty>
  );
}
