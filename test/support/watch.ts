import { createParser } from 'eventsource-parser';
import { onTestFinished, vi } from 'vitest';
import { ADMIN_TOKEN } from './registry.js';

export const eventually = <T>(check: () => T | Promise<T>) =>
  vi.waitFor(check, { timeout: 60_000, interval: 25 });

/** Opens `GET /v1/watch` for the current test, and gathers what arrives. */
export async function openWatch(url: string, query = '', headers: Record<string, string> = {}) {
  const stop = new AbortController();
  onTestFinished(() => stop.abort());
  const response = await fetch(`${url}/v1/watch?${query}`, {
    headers: { authorization: `Bearer ${ADMIN_TOKEN}`, ...headers },
    signal: stop.signal,
  });
  const ids: number[] = [];
  const changes: object[] = [];
  const heartbeats: { identity: string }[] = [];
  const parser = createParser({
    onEvent({ id, data }) {
      changes.push(JSON.parse(data));
      ids.push(Number(id));
    },
    onComment: (text) => heartbeats.push(JSON.parse(text)),
  });
  const ended = response
    .body!.pipeThrough(new TextDecoderStream())
    .pipeTo(new WritableStream({ write: (text) => parser.feed(text) }))
    .then(
      () => 'cleanly',
      () => 'abruptly',
    );
  return { status: response.status, ids, changes, heartbeats, ended };
}
