import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { onTestFinished } from 'vitest';

type Handler = (response: ServerResponse, request: IncomingMessage) => void;

export const json =
  (body: unknown): Handler =>
  (response) =>
    response.setHeader('content-type', 'application/json').end(JSON.stringify(body));

export const problem =
  (status: number, code: string, more = {}): Handler =>
  (response) =>
    response
      .writeHead(status, { 'content-type': 'application/problem+json' })
      .end(JSON.stringify({ status, code, detail: `it is ${code}`, errors: [], ...more }));

/** Answers as a test tells it to: for faults that a real registry will not show on request. */
export async function scriptedRegistry(routes: Record<string, Handler> = {}) {
  const requests: string[] = [];
  const watchers = new Set<ServerResponse>();
  const openWatch: Handler = (response) => {
    response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
    watchers.add(response.on('close', () => watchers.delete(response)));
  };
  const server = createServer((request, response) => {
    requests.push(request.url!);
    const path = request.url!.split('?')[0]!;
    const fallback = path === '/v1/watch' ? openWatch : problem(404, 'not-found');
    (routes[path] ?? fallback)(response, request);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  onTestFinished(stop);
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    routes,
    requests,
    watchers,
    stop,
    send(event: string, data: object) {
      const start = { change: 'data', heartbeat: '' }[event] ?? `event: ${event}\ndata`;
      for (const watcher of watchers) {
        watcher.write(`${start}: ${JSON.stringify(data)}\n\n`);
      }
    },
    endWatches: () => watchers.forEach((watcher) => watcher.end()),
  };
}
