import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../test/support/cli.js';
import { replaceFile } from './replace-file.js';

test('replaces a file whole or not at all, and leaves no draft', async () => {
  const folder = folderWith({ file: 'old' });
  const file = join(folder, 'file');
  const contents = () =>
    readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
  async function* cutShort() {
    yield 'half';
    throw new Error('cut');
  }
  await expect(replaceFile(file, cutShort())).rejects.toThrow('cut');
  await expect(replaceFile(file, 'bad', () => Promise.reject(new Error('no')))).rejects.toThrow(
    'no',
  );
  expect(contents()).toEqual(['old']);

  await replaceFile(file, 'new');
  expect(contents()).toEqual(['new']);
  expect(statSync(file).mode & 0o777).toBe(0o600);
});
