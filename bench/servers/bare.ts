import { join } from 'node:path';
import { startDaemon } from '../../test/support/daemon.js';
import { ADMIN_TOKEN } from '../../test/support/registry.js';
import { load } from '../harness/load.js';
import type { Trial } from '../harness/rounds.js';
import { type Call, Server } from '../harness/server.js';
import type { Stage } from '../harness/stage.js';
import { acmeRegistry } from './registry.js';
import { CA, TLS_ENV } from '../../test/support/tls.js';

async function bareServer(stage: Stage): Promise<Server> {
  const file = join(import.meta.dirname, 'bare-server.ts');
  const args = ['--import', 'tsx', file, TLS_ENV.LABELTYPE_TLS_CERT, TLS_ENV.LABELTYPE_TLS_KEY];
  const portIn = (output: string): string | undefined => /^port (\d+)/m.exec(output)?.[1];
  const { pid, output } = await stage.start(() =>
    startDaemon(process.execPath, args, { isUp: (printed) => portIn(printed) !== undefined }),
  );
  return new Server(`https://127.0.0.1:${portIn(output())}`, ADMIN_TOKEN, CA, [pid]);
}

let paths = 0;

/** The same calls on the registry and on bare Node, which answers as the registry did the last. */
export async function oursAndBare(
  stage: Stage,
  calls: readonly Call[],
  expected: string,
): Promise<{ ours: Trial; bare: Trial }> {
  const registry = await stage.shared(acmeRegistry);
  const bare = await stage.shared(bareServer);
  const path = `/${paths++}`;
  await bare.send({ method: 'PUT', path, body: await registry.send(calls.at(-1) as Call) });
  const bareCalls = calls.map((call) => ({ ...call, path }));
  return {
    ours: load(stage, registry, calls, expected),
    bare: load(stage, bare, bareCalls, expected),
  };
}
