import { readdir, readFile, writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { build } from 'vite';

const ASSETS = 'dist/console/assets';
// The top quality is many times slower, and saves little.
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };

/** Builds the page, and compresses its assets ahead of time so that the registry never has to. */
export async function buildConsole(): Promise<void> {
  await build({ root: 'apps/console', logLevel: 'warn' });
  await Promise.all((await readdir(ASSETS)).map((name) => compress(`${ASSETS}/${name}`)));
}

async function compress(file: string): Promise<void> {
  const bytes = await readFile(file);
  await writeFile(`${file}.br`, await promisify(brotliCompress)(bytes, BROTLI));
  await writeFile(`${file}.gz`, await promisify(gzip)(bytes));
}
