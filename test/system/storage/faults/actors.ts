import { setTimeout as sleep } from 'node:timers/promises';
import { ADMIN_TOKEN, type TestRegistry } from '../../../support/registry.js';
import { openWatch } from '../../../support/watch.js';
import { type History, type Seen, stampsOf } from './history.js';

let serial = 0;

export const seenIn = (revision: number, documents): Seen => ({
  revision,
  stamps: Object.fromEntries(
    documents.map(({ namespace, description }) => [namespace, description]),
  ),
});

const seenInEvent = ({ revision, namespaces }) =>
  seenIn(
    revision,
    namespaces.map(({ document }) => document),
  );

/** Gives the answer; or nothing after a 503 or a broken connection, the only failures allowed. */
async function attempt(url: string, { headers = {}, ...init }) {
  const answer = await fetch(url, {
    ...init,
    headers: {
      authorization: `Bearer ${ADMIN_TOKEN}`,
      'content-type': 'application/json',
      ...headers,
    },
  })
    .then(async (response) => ({ status: response.status, text: await response.text() }))
    .catch(() => undefined);
  if (!answer || answer.status === 503) return undefined;
  if (answer.status !== 200) throw new Error(`${url} answered ${answer.status}: ${answer.text}`);
  return JSON.parse(answer.text);
}

/** Gives the revision, if the write was confirmed. */
export async function writeOnce(url: string, writer: number, history: History) {
  const stamp = `${writer}.${++serial}`;
  const namespaces = Object.keys(stampsOf(stamp)).map((namespace) => ({
    namespace,
    description: stamp,
    keys: { load: 'integer' },
  }));
  const answer = await attempt(`${url}/v1/apply`, {
    method: 'POST',
    body: JSON.stringify({ namespaces }),
  });
  if (answer) history.confirmed.push({ stamp, revision: answer.revision });
  return answer?.revision as number | undefined;
}

export async function readSince(url: string, wrote: number, history: History) {
  const headers = { 'labeltype-min-revision': String(wrote) };
  const snapshot = await attempt(`${url}/v1/snapshot`, { headers });
  if (!snapshot) return;
  history.ownReads.push({ wrote, read: snapshot.revision });
  history.views.push(seenIn(snapshot.revision, snapshot.namespaces));
}

/** Watches as a browser's EventSource does. Gives a function that tells what it has seen so far. */
export function keepWatching(url: string, stop: AbortSignal) {
  const connections = [];
  const events = () => connections.flatMap(({ changes }) => changes);
  void (async () => {
    while (!stop.aborted) {
      const headers = { 'last-event-id': String(events().at(-1)?.revision ?? 0) };
      const watch = await openWatch(url, '', headers).catch(() => undefined);
      if (watch?.status === 410) return; // Never right here: the checks will find it left behind.
      if (watch) connections.push(watch);
      await watch?.ended;
      await sleep(50);
    }
  })();
  return () => events().map(seenInEvent);
}

export async function readLog(registry: TestRegistry) {
  const log: Seen[] = [];
  for (let cursor = ''; cursor !== null;) {
    const { body } = await registry.get(`/v1/changes?limit=1000&cursor=${cursor}`);
    log.push(...body.items.map(seenInEvent));
    cursor = body.nextCursor;
  }
  return log;
}
