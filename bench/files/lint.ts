import assert from 'node:assert/strict';
import { ACME } from '../data/labels.js';
import { type Finished, labeltype } from '../harness/command.js';
import type { Stage } from '../harness/stage.js';

/** Runs `labeltype lint` on a file that must be clean, and have this many objects. */
export function lint(stage: Stage, file: string, objects: number): Finished {
  const schemas = stage.write('acme.json', JSON.stringify(ACME));
  const finished = labeltype(['lint', file, '--schemas', schemas]);
  assert.match(finished.stdout.replaceAll(',', ''), new RegExp(`^[^\\n]*\\b${objects} objects`));
  return finished;
}
