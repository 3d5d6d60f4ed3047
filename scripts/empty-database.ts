import { existsSync } from 'node:fs';
import { copyFile, mkdir, rename, writeFile } from 'node:fs/promises';
import manifest from '../package.json' with { type: 'json' };

/** The embedded database as `initdb` leaves it. Unpacking that spares a first start seconds. */
export async function addEmptyDatabase(): Promise<void> {
  const cached = `.cache/empty-database-${manifest.dependencies['@electric-sql/pglite']}.tar.gz`;
  if (!existsSync(cached)) {
    await mkdir('.cache', { recursive: true });
    await writeFile(`${cached}.new`, await initialise());
    await rename(`${cached}.new`, cached);
  }
  await copyFile(cached, 'dist/empty-database.tar.gz');
}

async function initialise(): Promise<Buffer> {
  const { PGlite } = await import('@electric-sql/pglite');
  const pglite = await PGlite.create({ initDbStartParams: ['--wal-segsize=1'] });
  // No other database is ever made here, and the templates are two thirds of the files.
  for (const template of ['template0', 'template1']) {
    await pglite.exec(`ALTER DATABASE ${template} IS_TEMPLATE false`);
    await pglite.exec(`DROP DATABASE ${template}`);
  }
  const archive = await pglite.dumpDataDir('gzip');
  await pglite.close();
  return Buffer.from(await archive.arrayBuffer());
}
