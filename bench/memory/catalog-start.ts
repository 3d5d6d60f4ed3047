import { interleave, type Trial } from '../harness/rounds.js';
import { atMost, type Figure, figureRow, type Row } from '../harness/rows.js';
import type { Scenario } from '../harness/scenario.js';
import { onEither, type Place, timeStart } from '../servers/registry.js';

export const catalogStart: Scenario = async (stage) => {
  /** A first start on a new database, and a later one on the same. */
  const starts = (catalog: boolean): [Trial, Trial] => {
    let place: Place;
    return [
      async () => timeStart(stage, (place = await onEither(stage)), catalog),
      () => timeStart(stage, place, catalog),
    ];
  };
  const [[first, later], [firstEmpty, laterEmpty]] = [starts(true), starts(false)];
  const took = await interleave({ first, firstEmpty, later, laterEmpty }, { warmUps: 0 });
  return [
    figureRow('a first start, with the catalog', took.first),
    added('what the catalog adds to a first start', took.first, took.firstEmpty),
    figureRow('a later start, with the catalog', took.later),
    added('what the catalog adds to a later start', took.later, took.laterEmpty),
  ];
};

function added(work: string, full: Figure, empty: Figure): Row {
  const cpuMs = Math.max(0, Number(full.cpuMs) - Number(empty.cpuMs));
  return figureRow(work, { ...full, value: full.value - empty.value, cpuMs }, atMost(300));
}
