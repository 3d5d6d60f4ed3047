import type { SourceUse, Stage } from '#core';
import { PAGE_INFO } from '../api/queries.js';

export interface Rename {
  readonly key: string;
  readonly namespace: string;
  readonly declaredAs: string;
  readonly renamedTo: string | null;
  readonly stage: Stage;
  readonly note: string | null;
  readonly uses: number;
  readonly sources: readonly SourceUse[];
  readonly blockers: readonly string[];
}

export const RENAMES = `query ($stage: String, $after: String) {
  page: renames(stage: $stage, first: 500, after: $after) {
    nodes {
      key namespace declaredAs renamedTo stage note uses blockers
      sources { source uses places current }
    }
    ${PAGE_INFO}
  }
}`;

export const isReady = ({ stage, blockers }: Rename): boolean =>
  stage === 'deprecated' && blockers.length === 0;
