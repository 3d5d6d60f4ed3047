import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { folderWith } from '../../../test/support/cli.js';
import { json, problem, scriptedRegistry } from '../../../test/support/scripted-registry.js';
import { type Client, connect, type ConnectOptions, fromSnapshot } from '../index.js';

const sized = (unit: string, type = 'integer') => ({
  namespace: 'acme.io',
  keys: { size: { type, unit } },
});
const snapshot = (revision: number, unit: string, identity = 'one') =>
  json({ identity, revision, namespaces: [sized(unit)] });
const change = (revision: number, document: object | null) => ({
  identity: 'one',
  revision,
  namespaces: [{ namespace: 'acme.io', document }],
});
const sizeOfOne = ({ interpret }: Pick<Client, 'interpret'>) =>
  interpret({ metadata: { 'acme.io/size': '1' } }).values['acme.io/size']?.value;
const until = (check: () => unknown) => vi.waitFor(check, { timeout: 20_000, interval: 10 });
const newCacheFile = () => join(folderWith(), 'deeper', 'cache.json');

async function connected(options: ConnectOptions) {
  const client = await connect(options);
  onTestFinished(() => client.close());
  return client;
}

/** A client that watches a registry at revision 5, where a size is in KiB. */
async function following(options: Partial<ConnectOptions> = {}) {
  const registry = await scriptedRegistry({ '/v1/snapshot': snapshot(5, 'KiB') });
  const client = await connected({ url: registry.url, ...options });
  await until(() => expect(registry.watchers.size).toBe(1));
  return { registry, client };
}

describe('following', () => {
  it('applies changes and deletions, and tells its listeners, even if one throws', async () => {
    const onError = vi.fn();
    const { registry, client } = await following({ onError });
    const seen: unknown[] = [];
    client.onChange(() => expect.unreachable('a faulty listener'));
    client.onChange(({ revision }) => seen.push([revision, sizeOfOne(client)]));
    client.onChange(() => seen.push('after it was removed'))();
    registry.send('change', change(6, sized('MiB')));
    registry.send('some-later-event', {});
    registry.send('change', change(7, null));
    await until(() => expect(client.revision).toBe(7));
    expect(seen).toEqual([
      [6, '1048576'],
      [7, undefined],
    ]);
    expect(onError).toHaveBeenCalledTimes(2);
  });

  it('reads its objects again after a change, as they were given', async () => {
    const { registry, client } = await following();
    const metadata = { 'acme.io/size': '1' };
    const objects = client.objects({ items: [{ id: 'a', metadata }] });
    metadata['acme.io/size'] = '0';
    expect(objects.select('acme.io/size>=1Mi').matches).toEqual([]);
    registry.send('change', change(6, sized('MiB')));
    await until(() => expect(objects.select('acme.io/size>=1Mi').matches).toEqual(['a']));
  });

  it('resumes from its own revision when the stream ends', async () => {
    const { registry } = await following();
    registry.send('change', change(6, sized('MiB')));
    registry.endWatches();
    await until(() => expect(registry.requests.at(-1)).toBe('/v1/watch?identity=one&since=6'));
    expect(registry.requests.filter((path) => path === '/v1/snapshot')).toHaveLength(1);
  });

  it('loads the snapshot instead of stepping over a gap', async () => {
    const { registry, client } = await following();
    registry.routes['/v1/snapshot'] = snapshot(7, 'GiB');
    registry.send('change', change(7, sized('MiB')));
    await until(() => expect(client.revision).toBe(7));
    expect(sizeOfOne(client)).toBe('1073741824');
  });

  it('notices a silent connection, and catches up without it', async () => {
    const { registry, client } = await following({ silenceMs: 200 });
    registry.routes['/v1/snapshot'] = snapshot(6, 'MiB');
    await until(() => expect(client.revision).toBe(6));
    await until(() => expect(registry.watchers.size).toBe(1));
  });

  it('does not go back with a replica that lags', async () => {
    const { registry, client } = await following({ silenceMs: 100 });
    registry.routes['/v1/snapshot'] = snapshot(4, 'B');
    registry.routes['/v1/watch'] = problem(503, 'unavailable');
    await until(() => expect(client.status().error).toMatchObject({ code: 'unavailable' }));
    expect(client.status()).toMatchObject({ connected: false, revision: 5 });
    expect(sizeOfOne(client)).toBe('1024');
  });

  it.each(['one', 'restored'])('reloads after a 410, from identity %s', async (identity) => {
    const { registry, client } = await following();
    registry.routes['/v1/snapshot'] = snapshot(2, 'B', identity);
    registry.routes['/v1/watch'] = problem(410, 'gone');
    registry.endWatches();
    await until(() => expect(client.revision).toBe(2));
    expect(sizeOfOne(client)).toBe('1');
  });

  it('counts the staleness of its replica as its own, and leaves one that lost its database', async () => {
    const { registry, client } = await following();
    registry.send('heartbeat', { identity: 'one', revision: 5, staleMs: 25_000 });
    await until(() => expect(client.status().staleMs).toBeGreaterThanOrEqual(25_000));
    expect(client.status().connected).toBe(true);
    registry.send('heartbeat', { identity: 'one', revision: 5, staleMs: 90_000 });
    await until(() => expect(client.status().error).toMatchObject({ code: 'behind' }));
    expect(client.status().staleMs).toBeGreaterThanOrEqual(90_000);
  });

  it('hangs up on close, and keeps answering', async () => {
    const { registry, client } = await following();
    await client.close();
    await until(() => expect(registry.watchers.size).toBe(0));
    expect(client.status().connected).toBe(false);
    expect(sizeOfOne(client)).toBe('1024');
  });
});

describe('a type that the client does not know', () => {
  it.each([
    { type: 'colour' },
    { type: 'list', items: { type: 'union', anyOf: [{ type: 'integer' }, { type: 'colour' }] } },
    { type: 'duration', dialect: 'iso8601' },
  ])('refuses a snapshot with %j', (size) => {
    const namespaces = [{ namespace: 'acme.io', keys: { size } }];
    expect(() => fromSnapshot({ revision: 1, namespaces })).toThrow(/acme\.io.*keys\.size/);
  });

  it('keeps the last good snapshot, until the registry has a readable one', async () => {
    const { registry, client } = await following();
    registry.routes['/v1/snapshot'] = problem(503, 'unavailable');
    const before = client.snapshot;
    registry.send('change', change(6, sized('MiB', 'colour')));
    await until(() => expect(client.status().connected).toBe(false));
    expect(client.snapshot).toBe(before);
    registry.routes['/v1/snapshot'] = snapshot(7, 'MiB');
    await until(() => expect(client.status()).toMatchObject({ connected: true, revision: 7 }));
  });
});

describe('starting', () => {
  it('rejects with neither registry nor cache', async () => {
    const { url } = await scriptedRegistry({ '/v1/snapshot': problem(401, 'unauthenticated') });
    await expect(connect({ url, cacheFile: newCacheFile() })).rejects.toMatchObject({
      status: 401,
    });
  });

  it('waits if asked to, until the registry is there or the signal aborts', async () => {
    const { url, routes, requests } = await scriptedRegistry();
    const signal = AbortSignal.timeout(50);
    await expect(connect({ url, wait: true, signal })).rejects.toThrow(/timeout/);
    const waiting = connected({ url, wait: true });
    await until(() => expect(requests.length).toBeGreaterThan(2));
    routes['/v1/snapshot'] = snapshot(5, 'KiB');
    expect((await waiting).revision).toBe(5);
  });
});

describe('the cache file', () => {
  it('holds the latest change, privately, and starts a client with the registry down', async () => {
    const cacheFile = newCacheFile();
    const { registry, client } = await following({ cacheFile });
    for (const revision of [6, 7, 8]) registry.send('change', change(revision, sized('MiB')));
    await until(() => expect(client.revision).toBe(8));
    await client.close();
    registry.stop();

    const again = await connected({ url: registry.url, cacheFile });
    expect(again.status()).toMatchObject({ connected: false, revision: 8 });
    expect(sizeOfOne(again)).toBe('1048576');
    expect(readdirSync(dirname(cacheFile))).toEqual(['cache.json']);
    expect(statSync(cacheFile).mode & 0o777).toBe(0o600);
  });

  it('does not hold up a start while changes keep coming', async () => {
    const registry = await scriptedRegistry({ '/v1/snapshot': snapshot(5, 'KiB') });
    let revision = 5;
    const flood = setInterval(() => {
      if (registry.watchers.size > 0) registry.send('change', change(++revision, sized('MiB')));
    });
    onTestFinished(() => clearInterval(flood));
    const cacheFile = newCacheFile();
    await connected({ url: registry.url, cacheFile });
    const cached = () => fromSnapshot(JSON.parse(readFileSync(cacheFile, 'utf8')));
    await until(() => expect(cached().revision).toBeGreaterThan(50));
  });

  it('stands in for a registry that does not answer, or that lags', async () => {
    const cacheFile = newCacheFile();
    const { registry, client } = await following({ cacheFile });
    await client.close();
    for (const answer of [() => {}, snapshot(4, 'B')]) {
      registry.routes['/v1/snapshot'] = answer;
      expect(sizeOfOne(await connected({ url: registry.url, cacheFile }))).toBe('1024');
    }
  });

  it.each<[string, (text: string) => string]>([
    ['empty', () => ''],
    ['cut short', (text) => text.slice(0, -20)],
    ['other JSON', () => 'null'],
    ['changed by one letter', (text) => text.replace('KiB', 'MiB')],
  ])('is never believed when %s, and is replaced', async (_, damage) => {
    const cacheFile = newCacheFile();
    const { registry, client } = await following({ cacheFile });
    await client.close();
    writeFileSync(cacheFile, damage(readFileSync(cacheFile, 'utf8')));
    const options = { url: registry.url, cacheFile, onError: vi.fn() };

    registry.routes['/v1/snapshot'] = problem(503, 'unavailable');
    await expect(connect(options)).rejects.toMatchObject({ status: 503 });
    expect(options.onError.mock.calls.join()).toContain(`cannot use the cache file ${cacheFile}`);

    registry.routes['/v1/snapshot'] = snapshot(5, 'KiB');
    await connected(options);
    registry.stop();
    expect(sizeOfOne(await connected(options))).toBe('1024');
  });

  it('is reported when it cannot be written, and the client works on', async () => {
    const onError = vi.fn();
    const cacheFile = join(folderWith({ 'a-file': '' }), 'a-file', 'cache.json');
    const { client } = await following({ cacheFile, onError });
    expect(onError.mock.calls.join()).toContain('cannot write the cache file');
    expect(client.status().connected).toBe(true);
  });
});
