import { createClient } from 'graphql-ws';
import { onTestFinished } from 'vitest';
import WebSocket from 'ws';

/** A GraphQL WebSocket client for the current test. `ready` and `closed` follow its one socket. */
export function connectGraphql(url: string, connectionParams?: Record<string, unknown>) {
  const client = createClient({
    url: `${url.replace(/^http/, 'ws')}/graphql`,
    webSocketImpl: WebSocket,
    connectionParams,
    lazy: false,
    retryAttempts: 0,
    onNonLazyError: () => {},
  });
  onTestFinished(() => client.terminate());
  const closed = new Promise<number>((resolve) =>
    client.on('closed', (event) => resolve((event as { code: number }).code)),
  );
  const ready = Promise.race([
    new Promise<boolean>((resolve) => client.on('connected', () => resolve(true))),
    closed.then(() => false),
  ]);
  return { client, ready, closed };
}
