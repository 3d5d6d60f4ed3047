import { documentOf, times } from '../data/labels.js';
import type { Stage } from '../harness/stage.js';
import { apply, onEither, type Place, type Registry, serveAcme } from '../servers/registry.js';

export const NAMESPACES = 10_000;

export const teamOf = (n: number): string => `team-${n}.io`;

export interface Filled extends Registry {
  readonly place: Place;
  readonly teams: readonly string[];
}

async function filledWith(stage: Stage, count: number): Promise<Filled> {
  const place = await onEither(stage);
  const registry = await serveAcme(stage, place);
  const teams = times(count, teamOf);
  await apply(registry.server, teams.map(documentOf));
  return { ...registry, place, teams };
}

/** Both also hold the catalog and `ACME`. */
export const largeRegistry = (stage: Stage): Promise<Filled> => filledWith(stage, NAMESPACES);
export const smallRegistry = (stage: Stage): Promise<Filled> => filledWith(stage, 10);
