import { join } from 'node:path';
import { ROOT, run } from './cli.js';

/** What a strict compiler, run in a user's folder, says of these files: nothing, if they are fine. */
export async function typeCheck(cwd: string, args: string[]) {
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  const options = '--noEmit --strict --module nodenext --lib es2023 --skipDefaultLibCheck'.split(
    ' ',
  );
  const { stdout, stderr } = await run(process.execPath, [tsc, ...options, ...args], { cwd });
  return stdout + stderr;
}
