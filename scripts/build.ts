import { chmod, copyFile, mkdir, readdir, rm } from 'node:fs/promises';
import { isAbsolute } from 'node:path';
import { build } from 'rolldown';
import { buildConsole } from './build-console.js';
import { compileCatalog } from './compile-catalog.js';
import { declareClient } from './declare-client.js';
import { addEmptyDatabase } from './empty-database.js';
import { generatePrismaClient } from './prisma-client.js';

/** Packages that every command needs, and that Node is slow to load: many small files, or CommonJS. */
const INLINED = [
  '@exodus/bytes',
  'fastest-levenshtein',
  'ipaddr.js',
  'lossless-json',
  're2js',
  'semver',
];

const isInlined = (id: string): boolean => INLINED.some((name) => `${id}/`.startsWith(`${name}/`));

/** Their licences travel with their code. */
async function copyLicences(): Promise<void> {
  await mkdir('dist/licences');
  for (const name of INLINED) {
    const folder = `node_modules/${name}`;
    const licence = (await readdir(folder)).find((file) => file.startsWith('LICENSE'));
    await copyFile(`${folder}/${licence}`, `dist/licences/${name.replace('/', '-')}.txt`);
  }
}

/** Our own modules are bundled, because Node loads a few large files faster than many small ones. */
async function bundle(): Promise<void> {
  await build({
    input: { labeltype: 'apps/cli/main.ts', client: 'libs/client/index.ts' },
    platform: 'node',
    // The helpers that decorators compile to come with the bundler, and must be bundled too.
    external: (id) =>
      !/^([.#\0]|@oxc-project\/runtime)/.test(id) && !isAbsolute(id) && !isInlined(id),
    // Core only defines things, so a command loads just the parts, and the packages, that it uses.
    treeshake: { moduleSideEffects: [{ test: /[\\/]libs[\\/]core[\\/]/, sideEffects: false }] },
    // Nest names GraphQL types and OpenAPI schemas after their classes.
    output: { dir: 'dist', chunkFileNames: 'chunks/[name]-[hash].js', keepNames: true },
  });
  await chmod('dist/labeltype.js', 0o755);
  await copyLicences();
}

async function bundleExplorer(): Promise<void> {
  const page = 'apps/registry/explorer/page';
  await build({ input: `${page}/main.ts`, output: { dir: 'dist/explorer', minify: true } });
  await copyFile(`${page}/index.html`, 'dist/explorer/index.html');
}

await rm('dist', { recursive: true, force: true });
generatePrismaClient();
await mkdir('dist');
await Promise.all([declareClient(), compileCatalog(), bundle(), buildConsole()]);
await addEmptyDatabase();
await bundleExplorer();
