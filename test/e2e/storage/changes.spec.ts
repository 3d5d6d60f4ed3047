import { once } from 'node:events';
import { get } from 'node:http';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { startRegistry, type TestRegistry } from '../../support/registry.js';
import { connectGraphql } from '../../support/subscriptions.js';
import { eventually, openWatch } from '../../support/watch.js';

let registry: TestRegistry;
let identity: string;
let writes = 0;

async function write(keys = {}) {
  const { body } = await registry.put('/v1/namespaces/busy', { description: `${++writes}`, keys });
  return body.revision as number;
}

const revisionsOf = (events) => events.map(({ revision }) => revision);
const openStreams = async () =>
  Number(/^labeltype_open_streams (\d+)/m.exec((await registry.get('/metrics')).text)![1]);

beforeAll(async () => {
  registry = await startRegistry();
  const namespaces = ['b.io', 'a.io'].map((namespace) => ({ namespace, keys: { n: 'integer' } }));
  await registry.post('/v1/apply', { namespaces });
  await registry.delete('/v1/namespaces/b.io?force=unused');
  await write();
  ({ identity } = (await registry.get('/v1/snapshot')).body);
});
afterAll(() => registry.stop());

describe('GET /v1/changes', () => {
  it('gives whole revisions, with their documents', async () => {
    const { body } = await registry.get('/v1/changes?since=0&limit=2');
    const document = { keys: { n: { type: 'integer' } } };
    expect(body.items).toMatchObject([
      {
        identity,
        revision: 1,
        author: 'admin',
        forced: null,
        namespaces: [
          { namespace: 'a.io', version: 1, document },
          { namespace: 'b.io', version: 1, document },
        ],
      },
      { revision: 2, forced: 'unused', namespaces: [{ namespace: 'b.io', document: null }] },
    ]);
    const next = await registry.get(`/v1/changes?since=0&cursor=${body.nextCursor}`);
    expect(next.body).toMatchObject({ items: [{ revision: 3 }], nextCursor: null });
    expect((await registry.get('/v1/changes?since=3')).body).toEqual({
      items: [],
      nextCursor: null,
    });
  });

  it('gives the same from the database, and over GraphQL', async () => {
    const before = await registry.get('/v1/changes');
    await registry.restart();
    expect((await registry.get('/v1/changes')).text).toBe(before.text);
    const { data } = await registry.graphql(
      '{ changes(since: 1, first: 1) { nodes { revision namespaces { deleted } } pageInfo { hasNextPage } } }',
    );
    expect(data.changes).toEqual({
      nodes: [{ revision: 2, namespaces: [{ deleted: true }] }],
      pageInfo: { hasNextPage: true },
    });
  });

  it.each([
    ['changes?since=9999', 410],
    ['changes?since=99999999999', 410],
    ['changes?since=1&identity=another', 410],
    ['changes?cursor=another.1', 410],
    ['changes?cursor=nonsense', 400],
    ['changes?since=-1', 400],
    ['watch?since=9999', 410],
    ['watch?since=1&identity=another', 410],
    ['watch?since=soon', 400],
  ])('refuses %s with %i', async (path, status) => {
    expect((await registry.get(`/v1/${path}`)).status).toBe(status);
  });
});

describe('GET /v1/watch', () => {
  it('sends what was missed, a heartbeat, then what happens', async () => {
    const watch = await openWatch(registry.url, `since=1&identity=${identity}`);
    await eventually(() => expect(watch.heartbeats[0]).toMatchObject({ identity, revision: 3 }));
    await Promise.all([write(), write(), write()]);
    await eventually(() => expect(watch.ids).toEqual([2, 3, 4, 5, 6]));
    expect(watch.changes).toEqual((await registry.get('/v1/changes?since=1')).body.items);
  });

  it('resumes from Last-Event-ID, and by default starts now', async () => {
    const missed = await write();
    const resumed = await openWatch(registry.url, 'since=0', { 'last-event-id': `${missed - 1}` });
    const fresh = await openWatch(registry.url);
    const next = await write();
    await eventually(() => expect([resumed.ids, fresh.ids]).toEqual([[missed, next], [next]]));
  });

  it('ends when its token is revoked', async () => {
    const { id, token } = await registry.createToken('reader');
    const watch = await openWatch(registry.url, '', { authorization: `Bearer ${token}` });
    await registry.delete(`/v1/tokens/${id}`);
    await write();
    expect(await watch.ended).toBe('cleanly');
    expect(watch.changes).toEqual([]);
  });

  it('drops a watcher that does not read, and serves the others', async () => {
    await eventually(async () => expect(await openStreams()).toBe(0));
    const headers = { authorization: `Bearer ${registry.token}` };
    const [stalled] = await once(get(`${registry.url}/v1/watch`, { headers }), 'response');
    stalled.on('error', () => {});
    const healthy = await openWatch(registry.url);
    const declaration = { type: 'string', description: 'x'.repeat(1000) };
    const keys = Object.fromEntries(Array.from({ length: 1000 }, (_, n) => [`k${n}`, declaration]));
    for (let count = 0; count < 12; count++) await write(keys);
    await eventually(async () => expect(await openStreams()).toBe(1));
    expect(healthy.changes).toHaveLength(12);
    stalled.destroy();

    const { body } = await registry.get(`/v1/changes?since=${healthy.ids[0]}`);
    expect(body.items.length).toBeLessThan(6); // A page is bounded in bytes too.
    expect(body.nextCursor).not.toBeNull();
  });

  it('ends when the registry stops', async () => {
    const watch = await openWatch(registry.url);
    expect(await registry.kill('SIGTERM')).toBe(0);
    expect(await watch.ended).toBe('cleanly');
    await registry.start();
  });
});

describe('the changes subscription', () => {
  const subscribe = (args: string) =>
    connectGraphql(registry.url, { authorization: `Bearer ${registry.token}` }).client.iterate({
      query: `subscription { changes(${args}) { revision namespaces { namespace } } }`,
    });
  const create = async (name: string) =>
    (await registry.put(`/v1/namespaces/${name}`, { keys: {} })).body.revision;

  it('sends what was missed, then what happens', async () => {
    const missed = await create('missed');
    const events = subscribe(`since: ${missed - 1}`);
    const first = (await events.next()).value.data.changes;
    const next = await create('next');
    const second = (await events.next()).value.data.changes;
    expect(revisionsOf([first, second])).toEqual([missed, next]);
    expect(second.namespaces).toEqual([{ namespace: 'next' }]);
    await events.return?.();
  });

  it('refuses a future revision with the code of REST', async () => {
    await expect(subscribe('since: 9999').next()).rejects.toMatchObject([
      { extensions: { code: 'gone' } },
    ]);
  });
});
