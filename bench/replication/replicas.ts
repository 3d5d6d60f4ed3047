import { createParser } from 'eventsource-parser';
import { times } from '../data/labels.js';
import { freshWrite } from '../data/writes.js';
import { latencies } from '../harness/rounds.js';
import { answerTo, type Server } from '../harness/server.js';
import type { Stage } from '../harness/stage.js';
import { onPostgres, serve, serveAcme } from '../servers/registry.js';

async function twoReplicas(stage: Stage): Promise<[Server, Server]> {
  const place = await onPostgres(stage);
  return [(await serveAcme(stage, place)).server, (await serve(stage, place)).server];
}

/**
 * Writes to one replica while `watchers` watch another. Gives, for each change, the milliseconds
 * from sending the write until the last of them has it.
 */
export async function delays(stage: Stage, watchers: number, changes: number): Promise<number[]> {
  const [near, far] = await stage.shared(twoReplicas);
  let onChange = (): void => {};
  const watches = [];
  while (watches.length < watchers) {
    const parser = createParser({ onEvent: () => onChange() });
    const watch = await answerTo(far.open({ path: '/v1/watch' }).end());
    watches.push(watch.setEncoding('utf8').on('data', (text: string) => parser.feed(text)));
  }

  const each = await latencies(times(changes, freshWrite), (write) => {
    let waiting = watchers;
    const arrived = new Promise<void>((resolve) => {
      onChange = () => {
        if (--waiting === 0) resolve();
      };
    });
    return Promise.all([arrived, near.send(write)]);
  });
  for (const watch of watches) watch.destroy();
  return each;
}
