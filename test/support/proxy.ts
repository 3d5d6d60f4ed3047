import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

/** A TCP link to servers on loopback, taken in turn, that the current test can break. */
export async function startProxy(...targets: string[]) {
  const sockets = new Set<Socket>();
  let hung = false;
  let accepted = 0;

  const server = createServer({ noDelay: true }, (near) => {
    const port = Number(new URL(targets[accepted++ % targets.length]!).port);
    const far = connect({ host: '127.0.0.1', port, noDelay: true });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ] as const) {
      sockets.add(from);
      from.on('error', () => {});
      from.on('data', (bytes) => hung || to.write(bytes));
      from.on('close', () => {
        sockets.delete(from);
        if (!hung) to.end();
      });
    }
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  /** Resets every connection, and lets new ones through. */
  const cut = () => {
    hung = false;
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(() => {
    server.close();
    cut();
  });
  const url = Object.assign(new URL(targets[0]!), { port: (server.address() as AddressInfo).port });
  return {
    url: url.href.replace(/\/$/, ''),
    cut,
    /** Until `cut`, bytes vanish and neither end is told, as when a cable is pulled. */
    hang: () => void (hung = true),
  };
}
