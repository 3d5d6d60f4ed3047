import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { pathOfNamed, paths } from '../lib/paths.js';
import { STAGE_MEANINGS } from '../lib/type-names.js';
import { Notice } from '../ui/notice.js';
import { Prose } from '../ui/prose.js';
import { STAGE_TONES } from '../ui/stage-badge.js';
import type { DeclaredKey } from './declared-key.js';

export function StageNotice({ of: key }: { of: DeclaredKey }): ReactNode {
  const { stage, renamedTo, note } = key.declaration;
  if (!stage) return null;
  const title = renamedTo ? (
    <>
      Renamed to <Link href={pathOfNamed(renamedTo, key.namespace)}>{renamedTo}</Link>
    </>
  ) : (
    'This key has no successor'
  );
  return (
    <Notice tone={STAGE_TONES[stage]} title={title}>
      <p>
        {STAGE_MEANINGS[stage]} {note && <Prose text={note} />}{' '}
        {stage !== 'retired' && <Link href={paths.renames({ q: key.name })}>See who uses it</Link>}
      </p>
    </Notice>
  );
}
