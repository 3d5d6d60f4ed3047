import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { folderWith, labeltype, ROOT } from '../../support/cli.js';

const page = readFileSync(join(ROOT, 'docs/manifests.md'), 'utf8');
const files = [...page.matchAll(/```yaml\n(# (\S+)\n[^]*?)```/g)].map(([, text, name]) => [
  name,
  text,
]);
const sessions = [...page.matchAll(/```console\n\$ labeltype (.+)\n([^]*?)```/g)];

it.each(sessions.map(([, command, output]) => [command, output]))(
  'docs/manifests.md: %s',
  async (command, output) => {
    const { stdout } = await labeltype(command.split(' '), {
      cwd: folderWith(Object.fromEntries(files)),
    });
    expect(stdout).toBe(output);
  },
);
