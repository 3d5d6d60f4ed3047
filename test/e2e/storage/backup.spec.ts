import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { backUp, contentsOf, populate, restore } from '../../support/backups.js';
import { folderWith } from '../../support/cli.js';
import { startRegistry, type TestRegistry } from '../../support/registry.js';

let original: TestRegistry;
let writer: string;

beforeAll(async () => {
  original = await startRegistry();
  writer = await populate(original);
});
afterAll(() => original.stop());

async function saved() {
  const folder = folderWith();
  const file = join(folder, 'registry.backup');
  const { stdout } = await backUp(original, file);
  expect(stdout).toContain('revision 4 (versions: 4, tokens: 1, usage sources: 1)');
  return { folder, file, dataDir: join(folder, 'data') };
}

describe('backup and restore', () => {
  it('carry everything over, under a new identity, and only into an empty database', async () => {
    const { file, dataDir } = await saved();
    expect(statSync(file).mode & 0o777).toBe(0o600);
    expect(readFileSync(file, 'utf8')).not.toContain(writer);
    expect(await restore(file, { dataDir })).toMatchObject({ code: 0, stderr: '' });
    expect(await restore(file, { dataDir })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('the database is not empty'),
    });

    const restored = await startRegistry({ dataDir, catalog: true });
    onTestFinished(() => restored.stop());
    expect(await contentsOf(restored)).toEqual(await contentsOf(original));
    const { identity } = (await original.get('/v1/snapshot')).body;
    expect((await restored.get(`/v1/changes?since=4&identity=${identity}`)).status).toBe(410);

    // The old token works, and a deleted namespace is still judged by its last content.
    const putBack = (size) =>
      restored.put('/v1/namespaces/old.io', { keys: { size } }, { token: writer });
    expect((await putBack('boolean')).status).toBe(409);
    expect((await putBack('quantity')).body).toMatchObject({ version: 3, revision: 5 });
  });

  it('refuse a damaged or truncated file before they touch the database', async () => {
    const { file, dataDir } = await saved();
    const whole = readFileSync(file, 'utf8');
    for (const [content, cause] of [
      [whole.replace('quantity', 'duration'), 'damaged'],
      [whole.slice(0, whole.indexOf('{"sha256"')), 'truncated'],
    ]) {
      writeFileSync(file, content);
      expect(await restore(file, { dataDir })).toMatchObject({
        code: 1,
        stderr: expect.stringContaining(cause),
      });
      expect(existsSync(dataDir)).toBe(false);
    }
  });

  it('need an admin, and keep the last backup when they fail', async () => {
    const folder = folderWith({ last: 'the last backup' });
    expect(await backUp(original, join(folder, 'last'), writer)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('admin'),
    });
    expect(readdirSync(folder)).toEqual(['last']);
    expect(readFileSync(join(folder, 'last'), 'utf8')).toBe('the last backup');
  });
});
