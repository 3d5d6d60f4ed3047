import type { ReactNode } from 'react';
import type { Stage } from '#core';
import { Badge, type Tone } from './badge.js';

export const STAGE_TONES: Record<Stage, Tone> = {
  dual: 'plain',
  deprecated: 'warning',
  retired: 'error',
};

export function StageBadge({ stage }: { stage: Stage }): ReactNode {
  return <Badge tone={STAGE_TONES[stage]}>{stage}</Badge>;
}
