import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { startRegistry, type TestRegistry } from '../../support/registry.js';

let registry: TestRegistry;
beforeAll(async () => void (registry = await startRegistry()));
afterAll(() => registry?.stop());

const YAML = { type: 'application/yaml' };
const url = (name: string) => `/v1/namespaces/${name}`;
const revision = async () => (await registry.get('/v1/snapshot')).body.revision;
const paths = ({ body }) => body.errors.map(({ path }) => path);

describe('a namespace', () => {
  it('is created, left as it is, and changed', async () => {
    const created = await registry.put(url('a.io'), { keys: { n: 'integer' } });
    expect(created.status).toBe(201);
    expect(created.body).toMatchObject({
      namespace: 'a.io',
      version: 1,
      changed: true,
      dryRun: false,
    });
    expect(created.body.changes).toContainEqual(
      expect.objectContaining({ key: 'n', action: 'add' }),
    );

    const same = await registry.put(url('a.io'), 'keys: { n: { type: integer } }', YAML);
    expect(same.status).toBe(200);
    expect(same.body).toMatchObject({
      version: 1,
      revision: created.body.revision,
      changed: false,
      changes: [],
    });

    const next = await registry.put(url('a.io'), { keys: { n: 'integer', on: 'boolean' } });
    expect(next.status).toBe(200);
    expect(next.body).toMatchObject({
      version: 2,
      revision: created.body.revision + 1,
      changed: true,
    });
  });

  it('comes back in a form that can be applied again', async () => {
    const yaml = 'owner: me\nkeys:\n  v: { type: version, min: 1.10 }\n  constructor: integer\n';
    const { body: put } = await registry.put(url('b.io'), yaml, YAML);
    const { body } = await registry.get(url('b.io'));
    expect(body).toEqual({
      namespace: 'b.io',
      version: 1,
      revision: put.revision,
      owner: 'me',
      keys: { v: { type: 'version', min: '1.10' }, constructor: { type: 'integer' } },
    });
    expect((await registry.put(url('b.io'), body)).body.changed).toBe(false);
  });

  it('reads the same with CRLF, a byte-order mark, UTF-16 or empty documents', async () => {
    const yaml = 'description: |\n  Größe\n  two\nkeys:\n  size: quantity\n';
    await registry.put(url('saved.io'), yaml, YAML);
    const utf16 = Buffer.from(`\uFEFF${yaml}`, 'utf16le');
    for (const saved of [
      yaml.replaceAll('\n', '\r\n'),
      `\uFEFF${yaml}`,
      utf16,
      `---\n${yaml}---\n`,
    ]) {
      expect((await registry.put(url('saved.io'), saved, YAML)).body.changed).toBe(false);
    }
  });

  it('answers 304 until it changes', async () => {
    const put = await registry.put(url('c.io'), { keys: {} });
    const headers = { 'if-none-match': put.headers.get('etag')! };
    await registry.put(url('other.io'), { keys: {} });
    expect(await registry.get(url('c.io'), { headers })).toMatchObject({ status: 304, text: '' });
    await registry.put(url('c.io'), { keys: { a: 'flag' } });
    expect((await registry.get(url('c.io'), { headers })).body.version).toBe(2);
  });

  it('takes If-Match', async () => {
    const put = (keys, headers) => registry.put(url('d.io'), { keys }, { headers });
    expect((await put({}, { 'if-match': '*' })).status).toBe(412);
    const first = (await put({}, { 'if-none-match': '*' })).headers.get('etag')!;
    expect((await put({}, { 'if-none-match': '*' })).status).toBe(412);
    expect((await put({ a: 'flag' }, { 'if-match': `"x", W/${first}` })).body.version).toBe(2);
    for (const stale of [first, '"1"', '"another-registry.2"', '']) {
      expect((await put({ a: 'flag', b: 'flag' }, { 'if-match': stale })).body.code).toBe(
        'stale-version',
      );
    }
    expect((await put({ a: 'flag', b: 'flag' }, { 'if-match': '"2"' })).body.version).toBe(3);
  });

  it('lets one of several writers with the same ETag through', async () => {
    const etag = (await registry.put(url('race.io'), { keys: {} })).headers.get('etag')!;
    const answers = await Promise.all(
      ['a', 'b', 'c', 'd'].map((owner) =>
        registry.put(url('race.io'), { owner }, { headers: { 'if-match': etag } }),
      ),
    );
    expect(answers.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 412, 412, 412]);
  });

  it('gives a dry run the same verdict, and stores nothing', async () => {
    await registry.put(url('e.io'), { keys: { t: { type: 'duration', bareUnit: 's' } } });
    const before = await revision();
    const breaking = { keys: { t: { type: 'duration', bareUnit: 'ms' } } };
    const refused = await registry.put(`${url('e.io')}?dryRun=true`, breaking);
    expect(refused.status).toBe(409);
    expect(refused.body.changes).toEqual([
      expect.objectContaining({ key: 't', breaking: true, example: expect.any(String) }),
    ]);
    expect((await registry.put(url('e.io'), breaking)).body).toEqual(refused.body);

    const planned = await registry.put(`${url('e.io')}?dryRun=true&force=agreed`, breaking);
    expect(planned.body).toMatchObject({
      version: 2,
      revision: before,
      changed: true,
      dryRun: true,
    });
    expect((await registry.put(`${url('new.io')}?dryRun`, { keys: {} })).status).toBe(200);
    expect((await registry.delete(`${url('e.io')}?dryRun=true&force=agreed`)).body.changed).toBe(
      true,
    );
    expect(await revision()).toBe(before);

    const applied = await registry.put(`${url('e.io')}?force=agreed`, breaking);
    expect(applied.body).toEqual({ ...planned.body, revision: before + 1, dryRun: false });
  });

  it.each([
    'force',
    'force=',
    'force=%20',
    'force=false',
    `force=${'x'.repeat(1001)}`,
    'force=a&force=b',
    'dryRun=yes',
    'dryrun=true',
  ])('refuses the option %s', async (query) => {
    const answer = await registry.put(`${url('options.io')}?${query}`, { keys: {} });
    expect([answer.status, paths(answer)]).toEqual([400, [query.split('=')[0]]]);
  });

  it('refuses a bad document, naming every path', async () => {
    const before = await revision();
    const bad = await registry.put(url('f.io'), {
      colour: 'red',
      keys: { a: { type: 'boolean', min: '1' } },
    });
    expect([bad.body.code, paths(bad)]).toEqual(['invalid-document', ['colour', 'keys.a.min']]);
    expect(paths(await registry.put(url('f.io'), { namespace: 'g.io' }))).toEqual(['namespace']);
    expect(paths(await registry.put(url('Not_A_Name'), { keys: {} }))).toEqual(['namespace']);
    for (const body of ['', '[]', 'null', 'keys: {', 'keys: {}\n---\nkeys: {}']) {
      expect((await registry.put(url('f.io'), body, YAML)).status).toBe(400);
    }
    expect(await revision()).toBe(before);
  });

  it('warns of two keys with one Prometheus name', async () => {
    const { body } = await registry.put(url('h.io'), {
      keys: { 'ops-managed': 'flag', ops_managed: 'flag' },
    });
    expect(body.warnings[0]).toMatchObject({ code: 'name-collision', severity: 'warning' });
  });

  it('needs force to be deleted with live keys', async () => {
    await registry.put(url('i.io'), { keys: { a: 'integer' } });
    expect((await registry.delete(url('i.io'))).body.code).toBe('breaking-change');
    expect((await registry.delete(`${url('i.io')}?force=closed`)).body).toMatchObject({
      version: 2,
      changed: true,
    });
    expect((await registry.get(url('i.io'))).status).toBe(404);
    expect((await registry.delete(url('i.io'))).status).toBe(404);
    expect(await registry.put(url('i.io'), { keys: { a: 'integer' } })).toMatchObject({
      status: 201,
      body: { version: 3 },
    });

    await registry.put(url('empty.io'), { keys: {} });
    expect((await registry.delete(url('empty.io'))).status).toBe(200);
  });

  it('has a JSON Schema', async () => {
    await registry.put(url('j.io'), { keys: { demands: { type: 'list', items: 'string' } } });
    expect(
      Object.keys((await registry.get(`${url('j.io')}/json-schema`)).body.properties),
    ).toContain('j.io/demands');
    expect((await registry.get(`${url('nobody.io')}/json-schema`)).status).toBe(404);
  });

  it('is listed, by name and in pages', async () => {
    await registry.post('/v1/apply', {
      namespaces: ['l3', 'l1', 'l2'].map((namespace) => ({ namespace, keys: { a: 'flag' } })),
    });
    const { items } = (await registry.get('/v1/namespaces')).body;
    expect(items.filter(({ namespace }) => /^l\d$/.test(namespace))).toMatchObject(
      ['l1', 'l2', 'l3'].map((namespace) => ({ namespace, version: 1, keyCount: 1 })),
    );
    const first = (await registry.get('/v1/namespaces?limit=2')).body;
    const rest = (await registry.get(`/v1/namespaces?cursor=${first.nextCursor}`)).body;
    expect([[...first.items, ...rest.items], rest.nextCursor]).toEqual([items, null]);
  });
});

describe('applying several', () => {
  it('takes one revision, so documents may refer to each other', async () => {
    const before = await revision();
    const stream =
      'namespace: old.io\nkeys: { a: { renamedTo: new.io/a } }\n---\nnamespace: new.io\nkeys: { a: integer }';
    const { body } = await registry.post('/v1/apply', stream, YAML);
    expect(body).toMatchObject({
      revision: before + 1,
      namespaces: [
        { namespace: 'old.io', version: 1, changed: true },
        { namespace: 'new.io', version: 1, changed: true },
      ],
    });
    expect((await registry.post('/v1/apply', stream, YAML)).body).toMatchObject({
      revision: before + 1,
      changed: false,
    });
  });

  it('stores none if one is refused', async () => {
    await registry.put(url('kept.io'), { keys: { a: 'integer' } });
    const before = await revision();
    const namespaces = [{ namespace: 'fine.io' }, { namespace: 'kept.io', keys: { a: 'boolean' } }];
    expect((await registry.post('/v1/apply', { namespaces })).status).toBe(409);
    expect((await registry.get(url('fine.io'))).status).toBe(404);
    expect(await revision()).toBe(before);
  });

  it('takes the ETag of the snapshot as If-Match', async () => {
    const headers = { 'if-match': (await registry.get('/v1/snapshot')).headers.get('etag')! };
    const apply = (namespace) =>
      registry.post('/v1/apply', { namespaces: [{ namespace }] }, { headers });
    expect([(await apply('m1.io')).status, (await apply('m2.io')).status]).toEqual([200, 412]);
  });

  it.each([
    [{}, ['namespaces']],
    [{ namespaces: [] }, ['namespaces']],
    [{ namespaces: {} }, ['namespaces']],
    [{ namespaces: [{ namespace: 'x' }], dryRun: true }, ['dryRun']],
    [{ namespaces: [{ namespace: 'x' }, { namespace: 'x' }] }, ['namespaces[1].namespace']],
    [
      { namespaces: [null, { namespace: 'x', keys: { a: { type: 'no' } } }] },
      ['namespaces[0]', 'namespaces[1].keys.a.type'],
    ],
  ])('refuses %j', async (body, expected) => {
    const answer = await registry.post('/v1/apply', body);
    expect([answer.status, paths(answer)]).toEqual([400, expected]);
  });
});
