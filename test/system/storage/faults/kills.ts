import { expect, onTestFinished } from 'vitest';
import type { TestRegistry } from '../../../support/registry.js';
import { eventually } from '../../../support/watch.js';
import { readLog, writeOnce } from './actors.js';
import { CHECKS, emptyHistory } from './history.js';

/** Twenty `kill -9`s under four writers. Gives the promises that were broken. */
export async function killUnderWrites(registry: TestRegistry, killDatabase?: () => Promise<void>) {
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
