import { times } from '../data/labels.js';
import { listOf, objectOf, yamlOf } from '../data/manifests.js';
import { node } from '../harness/command.js';
import { interleave } from '../harness/rounds.js';
import { atMost, ratioRow, type Row } from '../harness/rows.js';
import type { Scenario } from '../harness/scenario.js';
import { lint } from './lint.js';

const OBJECTS = 10_000;

const FORMATS = [
  { name: 'YAML', textOf: yamlOf, parser: "require('js-yaml').loadAll", bound: 1.5 },
  { name: 'JSON', textOf: listOf, parser: 'JSON.parse', bound: 4 },
];

export const manyObjects: Scenario = async (stage) => {
  const objects = times(OBJECTS, objectOf);
  const rows: Row[] = [];
  for (const { name, textOf, parser, bound } of FORMATS) {
    const file = stage.write(`many.${name.toLowerCase()}`, textOf(objects));
    const script = `${parser}(fs.readFileSync(process.argv[1], 'utf8'))`;
    const { ours, parsing } = await interleave(
      { ours: () => lint(stage, file, OBJECTS), parsing: () => node(['-e', script, file]) },
      { rounds: 3, warmUps: 0 },
    );
    const work = `lint 10,000 objects in ${name}`;
    rows.push(ratioRow(work, ours, ['only parsing them', parsing], atMost(bound)));
  }
  return rows;
};
