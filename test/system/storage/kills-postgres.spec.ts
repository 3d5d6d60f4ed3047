import { expect, it, onTestFinished } from 'vitest';
import { startPostgres } from '../../support/postgres.js';
import { startRegistry } from '../../support/registry.js';
import { killUnderWrites } from './faults/kills.js';

it(
  'twenty kills lose no confirmed write, with PostgreSQL killed too',
  { timeout: 300_000 },
  async () => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.stop());
    const registry = await startRegistry({ databaseUrl: postgres.url });
    expect(await killUnderWrites(registry, () => postgres.kill().then(postgres.start))).toEqual([]);
  },
);
