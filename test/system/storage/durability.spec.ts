import { describe, expect, it, onTestFinished } from 'vitest';
import { folderWith } from '../../support/cli.js';
import { startPostgres } from '../../support/postgres.js';
import { startRegistry, type TestRegistry } from '../../support/registry.js';
import { eventually } from '../../support/watch.js';
import { readLog, writeOnce } from './faults/actors.js';
import { CHECKS, emptyHistory } from './faults/history.js';

async function killUnderWrites(registry: TestRegistry, killDatabase?: () => Promise<void>) {
  onTestFinished(() => registry.stop());
  const history = emptyHistory();
  for (let kill = 0; kill < 20; kill++) {
    const enough = history.confirmed.length + 10 + kill;
    const writers = [1, 2, 3, 4].map(async (writer) => {
      while (await writeOnce(registry.url, writer, history));
    });
    await eventually(() => expect(history.confirmed.length).toBeGreaterThan(enough));
    await Promise.all([registry.kill('SIGKILL'), kill % 4 === 0 && killDatabase?.(), ...writers]);
    await registry.start();
  }
  history.log = await readLog(registry);
  return [...CHECKS.noConfirmedWriteLost(history), ...CHECKS.appliesSeenWhole(history)];
}

describe('twenty kills under writes lose no confirmed write', { timeout: 300_000 }, () => {
  it('on the embedded database', async () => {
    expect(await killUnderWrites(await startRegistry({ dataDir: folderWith() }))).toEqual([]);
  });

  it('on PostgreSQL, which is killed too', async () => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.stop());
    const registry = await startRegistry({ databaseUrl: postgres.url });
    expect(await killUnderWrites(registry, () => postgres.kill().then(postgres.start))).toEqual([]);
  });
});
