import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { startRegistry, type TestRegistry } from '../../support/registry.js';

let registry: TestRegistry;
beforeAll(async () => void (registry = await startRegistry()));
afterAll(() => registry?.stop());

const url = (name: string) => `/v1/namespaces/${name}`;
const revision = async () => (await registry.get('/v1/snapshot')).body.revision;

describe('permission', () => {
  it('is by namespace, for every kind of write', async () => {
    await registry.put(url('theirs.io'), { keys: { a: 'integer' } });
    const writer = await registry.createToken('writer', { namespaces: ['*.mine.io'] });
    expect((await registry.put(url('x.mine.io'), { keys: {} }, writer)).status).toBe(201);

    const before = await revision();
    const reporter = await registry.createToken('reporter');
    const answers = await Promise.all([
      registry.put(url('x.mine.io'), { keys: {} }, reporter),
      registry.put(url('theirs.io'), { keys: { a: 'integer' } }, writer),
      registry.put(`${url('theirs.io')}/keys/b`, { type: 'flag' }, writer),
      registry.delete(`${url('theirs.io')}/keys/a?force=mine`, writer),
      registry.delete(`${url('theirs.io')}?force=mine`, writer),
      registry.post(
        '/v1/apply',
        { namespaces: [{ namespace: 'y.mine.io' }, { namespace: 'theirs.io' }] },
        writer,
      ),
      registry.post('/v1/catalog/install', undefined, writer),
    ]);
    expect(answers.map(({ status }) => status)).toEqual(answers.map(() => 403));
    expect(await revision()).toBe(before);
  });

  it('is needed on both sides of a rename, even forced', async () => {
    await registry.put(url('target.io'), { keys: { a: 'integer' } });
    const one = await registry.createToken('writer', { namespaces: ['from.io'] });
    const both = await registry.createToken('writer', { namespaces: ['from.io', 'target.io'] });
    const keys = { a: { renamedTo: 'target.io/a' } };
    const refused = await registry.put(`${url('from.io')}?force=please`, { keys }, one);
    expect([refused.status, refused.body.detail]).toEqual([
      403,
      expect.stringContaining('target.io'),
    ]);
    expect((await registry.put(url('from.io'), { keys }, both)).status).toBe(201);
    expect((await registry.put(url('from.io'), { keys: { ...keys, b: 'flag' } }, one)).status).toBe(
      200,
    );
  });
});

describe('over GraphQL', () => {
  const EDIT = `mutation ($yaml: String, $version: Int, $dryRun: Boolean, $force: String) {
    applyNamespace(yaml: $yaml, expectedVersion: $version, dryRun: $dryRun, force: $force) {
      version changed dryRun changes { key breaking example } warnings { code }
    }
  }`;

  it('edits YAML, shows the plan, and catches a stale edit', async () => {
    const created = await registry.graphql(EDIT, {
      yaml: 'namespace: q.io\nkeys: { count: integer }',
      version: 0,
    });
    expect(created.data.applyNamespace.version).toBe(1);
    const { namespace } = (await registry.graphql('{ namespace(name: "q.io") { yaml version } }'))
      .data;
    const edit = { version: namespace.version, yaml: namespace.yaml.replace('integer', 'boolean') };

    const { errors } = await registry.graphql(EDIT, { ...edit, dryRun: true });
    expect(errors[0].extensions).toMatchObject({
      code: 'breaking-change',
      changes: [{ key: 'count', example: expect.any(String) }],
    });
    const forced = await registry.graphql(EDIT, { ...edit, force: 'agreed' });
    expect(forced.data.applyNamespace).toMatchObject({
      version: 2,
      changes: [{ key: 'count', breaking: true }],
    });
    expect((await registry.graphql(EDIT, edit)).errors[0].extensions.code).toBe('stale-version');
  });

  it('applies and deletes JSON documents', async () => {
    const { data } = await registry.graphql(
      `mutation ($one: JSON, $many: [JSON!]) {
        applyNamespace(name: "r.io", document: $one) { version }
        apply(documents: $many) { namespaces { namespace changed } }
        deleteNamespace(name: "s.io") { version }
      }`,
      { one: { keys: { constructor: 'integer' } }, many: [{ namespace: 's.io' }] },
    );
    expect(data).toEqual({
      applyNamespace: { version: 1 },
      apply: { namespaces: [{ namespace: 's.io', changed: true }] },
      deleteNamespace: { version: 2 },
    });
    const read = await registry.graphql(
      '{ r: namespace(name: "r.io") { document keyCount } s: namespace(name: "s.io") { name } }',
    );
    expect(read.data).toEqual({
      r: {
        keyCount: 1,
        document: { namespace: 'r.io', keys: { constructor: { type: 'integer' } } },
      },
      s: null,
    });
  });

  it.each(['applyNamespace(name: "t.io")', 'applyNamespace(document: {}, yaml: "")', 'apply'])(
    'refuses %s',
    async (call) => {
      const { errors } = await registry.graphql(`mutation { ${call} { changed } }`);
      expect(errors[0].extensions.code).toBe('invalid-request');
    },
  );

  it.each(['1.10', '9007199254740993'])(
    'refuses the bare number %s, whose text is lost',
    async (min) => {
      const apply = (value: string) =>
        registry.graphql(
          `mutation { applyNamespace(name: "exact.io", dryRun: true, document: { keys: { v: { type: "decimal", min: ${value} } } }) { changed } }`,
        );
      expect((await apply(min)).errors[0].extensions.errors[0].path).toBe('document.keys.v.min');
      expect((await apply(`"${min}"`)).data.applyNamespace.changed).toBe(true);
    },
  );

  it('tells the caller what it may write, and holds it to that', async () => {
    await registry.post('/v1/apply', {
      namespaces: [{ namespace: 'u.io' }, { namespace: 'v.io' }],
    });
    const writer = await registry.createToken('writer', { name: 'team-u', namespaces: ['u.io'] });
    const query =
      '{ viewer { name role namespaces canWrite(namespace: "v.io") } namespaces { nodes { name writable } } }';
    const { data } = await registry.graphql(query, {}, writer);
    expect(data.viewer).toEqual({
      name: 'team-u',
      role: 'writer',
      namespaces: ['u.io'],
      canWrite: false,
    });
    expect(data.namespaces.nodes.filter(({ writable }) => writable)).toEqual([
      { name: 'u.io', writable: true },
    ]);
    const { errors } = await registry.graphql(
      'mutation { deleteNamespace(name: "v.io") { version } }',
      {},
      writer,
    );
    expect(errors[0].extensions.code).toBe('forbidden');
  });

  it('counts the real keys of a namespace against the limit on an answer', async () => {
    const keys = Object.fromEntries(
      Array.from({ length: 2000 }, (_, index) => [`k${index}`, 'flag']),
    );
    await registry.put(url('wide.io'), { keys });
    const ask = (times: number) => {
      const fields = Array.from({ length: times }, (_, index) => `a${index}: name`).join(' ');
      return registry.graphql(
        `{ namespace(name: "wide.io") { keys { ...Names } } } fragment Names on Key { ${fields} }`,
      );
    };
    expect((await ask(501)).errors[0].extensions.code).toBe('too-large');
    expect((await ask(2)).data.namespace.keys).toHaveLength(2000);
  });
});
