import { GROUPS } from './groups.js';
import { hardware } from './harness/machine.js';
import { type Row, skippedRow } from './harness/rows.js';
import { type Scenario, Skipped } from './harness/scenario.js';
import { Stage } from './harness/stage.js';
import { tableOf } from './harness/table.js';

const wanted = process.argv.slice(2);
const names = Object.entries(GROUPS).flatMap(([group, { scenarios }]) => [
  group,
  ...Object.keys(scenarios),
]);
const unknown = wanted.find((name) => !names.includes(name));
if (unknown) {
  console.error(`There is no group or scenario "${unknown}". Choose from: ${names.join(', ')}.`);
  process.exit(2);
}

let stage: Stage | undefined;
for (const signal of ['SIGINT', 'SIGTERM']) {
  process.once(signal, () => void stage?.close().finally(() => process.exit(1)));
}

console.log(hardware());
for (const [group, { title, pinned = false, scenarios }] of Object.entries(GROUPS)) {
  const chosen = Object.entries(scenarios).filter(
    ([name]) => wanted.length === 0 || wanted.includes(group) || wanted.includes(name),
  );
  if (chosen.length === 0) continue;
  stage = new Stage(pinned);
  const rows: Row[] = [];
  try {
    for (const [name, scenario] of chosen) rows.push(...(await run(name, scenario, stage)));
  } finally {
    await stage.close();
  }
  console.log(`\n### ${title}\n\n${tableOf(rows)}`);
  for (const note of stage.notes) console.log(`\n${note}`);
}

async function run(name: string, scenario: Scenario, on: Stage): Promise<Row[]> {
  console.error(`${process.uptime().toFixed(0).padStart(4)} s  ${name}`);
  try {
    return await scenario(on);
  } catch (error) {
    if (error instanceof Skipped) return [skippedRow(name, error)];
    console.error(error);
    process.exitCode = 1;
    return [{ work: name, met: '**failed**' }];
  }
}
