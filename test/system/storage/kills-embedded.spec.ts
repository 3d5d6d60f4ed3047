import { expect, it } from 'vitest';
import { folderWith } from '../../support/cli.js';
import { startRegistry } from '../../support/registry.js';
import { killUnderWrites } from './faults/kills.js';

it('twenty kills lose no confirmed write, embedded', { timeout: 300_000 }, async () => {
  expect(await killUnderWrites(await startRegistry({ dataDir: folderWith() }))).toEqual([]);
});
