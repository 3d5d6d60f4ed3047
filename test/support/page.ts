import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { expect } from 'vitest';
import { CLI, folderWith, ROOT, run, type RunOptions } from './cli.js';

/** The fenced blocks of a Markdown page. `title` is from an info string like `yaml title=a.yaml`. */
export function blocksOf(page: string) {
  const text = readFileSync(join(ROOT, page), 'utf8');
  return [...text.matchAll(/^```(\w+)(?: title=(\S+))?\n([^]*?)^```$/gm)].map(
    ([, language, title, body]) => ({ language: language!, title, body: body! }),
  );
}

/**
 * Follows a page as its reader would, in bash, with `labeltype` on the PATH.
 *
 * - A block with `title=NAME` is saved as that file.
 * - In a `console` block, each `$ ` line is run (it may go on after a `\` or `|`), and must print
 *   the lines under it, where `…` stands for any text. It must exit 0, or as `# exits 1` says.
 * - Other blocks are only read.
 *
 * Exported variables last from one command to the next. Returns how many commands ran.
 */
export async function followPage(page: string, { cwd = folderWith(), env }: RunOptions = {}) {
  const shell = shellIn(cwd, env);
  let commands = 0;
  for (const { language, title, body } of blocksOf(page)) {
    if (title) {
      mkdirSync(dirname(join(cwd, title)), { recursive: true });
      writeFileSync(join(cwd, title), body);
    } else if (language === 'console') {
      for (const step of body.split(/^\$ /m).slice(1)) {
        const [, command = '', shown = ''] = /^((?:.*[\\|]\n)*.*)\n([^]*)$/.exec(step)!;
        const { code, stdout } = await shell(command);
        const printed = stdout.trimEnd();
        const expected = patternOf(shown.trimEnd()).test(printed) ? printed : shown.trimEnd();
        expect({ command, printed, code }, page).toEqual({
          command,
          printed: expected,
          code: Number(/# exits (\d+)$/.exec(command)?.[1] ?? 0),
        });
        commands += 1;
      }
    }
  }
  return commands;
}

function patternOf(shown: string) {
  const literal = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  // The space after a `…` in a table is padding, which depends on what the `…` stands for.
  return new RegExp(`^${shown.split(/… */).map(literal).join('[^]*?')}$`);
}

function shellIn(cwd: string, env: RunOptions['env']) {
  const home = folderWith({ exports: '' });
  symlinkSync(CLI, join(home, 'labeltype'));
  const PATH = [home, dirname(process.execPath), env?.PATH ?? process.env.PATH].join(delimiter);
  const prelude = `exec 2>&1; set -o pipefail; . "$0"; trap 'export -p > "$0"' EXIT`;
  return (command: string) =>
    run('bash', ['-c', `${prelude}\n${command}`, join(home, 'exports')], {
      cwd,
      env: { ...env, PATH },
    });
}
