// Lets `npm start` and `npm test` work in a fresh clone. Plain JavaScript: nothing is installed yet.
// The start script's `exec` lets npm's signals reach the registry; what follows `||` is for Windows.
import { execSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const SOURCES = ['apps', 'libs', 'catalog', 'prisma', 'scripts'];

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((f) => join(folder, f));
const run = (command) => execSync(command, { stdio: ['ignore', 2, 2] });

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  run('npm ci --include=dev'); // Its `prepare` step builds.
} else {
  const builtAt = changedAt('dist/labeltype.js');
  if (SOURCES.flatMap(filesIn).some((file) => changedAt(file) > builtAt)) run('npm run build');
}
