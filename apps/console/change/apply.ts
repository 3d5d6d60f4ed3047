import type { Change } from '#core';
import { request } from '../api/graphql.js';
import type { ShownFinding } from '../ui/finding-list.js';

/** What is to be applied, and the version that its author has seen. */
export interface Proposal {
  readonly name: string;
  readonly yaml: string;
  readonly expectedVersion: number;
}

export interface Outcome {
  readonly version: number;
  readonly revision: number;
  readonly changed: boolean;
  readonly changes: readonly Change[];
  readonly warnings: readonly ShownFinding[];
}

export const CHANGE_FIELDS = 'key action breaking reason example';

const APPLY = `mutation (
  $name: String, $yaml: String, $expectedVersion: Int, $dryRun: Boolean, $force: String
) {
  outcome: applyNamespace(
    name: $name, yaml: $yaml, expectedVersion: $expectedVersion, dryRun: $dryRun, force: $force
  ) {
    version revision changed
    changes { ${CHANGE_FIELDS} }
    warnings { code severity key message }
  }
}`;

export async function apply(proposal: Proposal & { force?: string }): Promise<Outcome> {
  return (await request<{ outcome: Outcome }>(APPLY, proposal)).outcome;
}

/** Forced, so that a plan with breaking changes is an answer like any other. */
export async function plan(proposal: Proposal, signal: AbortSignal): Promise<Outcome> {
  const variables = { ...proposal, dryRun: true, force: 'dry run' };
  return (await request<{ outcome: Outcome }>(APPLY, variables, { signal })).outcome;
}
