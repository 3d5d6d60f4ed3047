import type { ReactNode } from 'react';
import { signOut, useSession } from '../api/session.js';
import { useViewer } from '../api/viewer.js';

export function Account(): ReactNode {
  const { token } = useSession();
  const viewer = useViewer().data?.viewer;
  return (
    <>
      {token && viewer && (
        <span className="viewer">
          {viewer.name}
          {viewer.name !== viewer.role && <span className="muted"> · {viewer.role}</span>}
        </span>
      )}
      <button className="button quiet" onClick={() => signOut(token ? undefined : 'asked')}>
        {token ? 'Sign out' : 'Sign in'}
      </button>
    </>
  );
}
