import { afterAll, beforeAll, expect, it } from 'vitest';
import { type Postgres, startPostgres } from '../support/postgres.js';
import { startRegistry, type TestRegistry } from '../support/registry.js';

let postgres: Postgres;
let a: TestRegistry;
let b: TestRegistry;
beforeAll(async () => {
  postgres = await startPostgres();
  const start = () => startRegistry({ databaseUrl: postgres.url, catalog: true });
  [a, b] = await Promise.all([start(), start()]);
});
afterAll(async () => {
  await Promise.all([a?.stop(), b?.stop()]);
  await postgres?.stop();
});

const at = (revision: number) => ({ headers: { 'labeltype-min-revision': String(revision) } });

it('loads the catalog once when replicas start together', async () => {
  const [ofA, ofB] = await Promise.all([a.get('/v1/snapshot'), b.get('/v1/snapshot')]);
  expect(ofA.body.revision).toBe(1);
  expect(ofB.body).toEqual(ofA.body);
});

it('accepts only one of removing a key and renaming into it', async () => {
  for (let round = 0; round < 30; round++) {
    const [target, old] = [`target${round}.io`, `old${round}.io`];
    const namespaces = [target, old].map((namespace) => ({ namespace, keys: { size: 'integer' } }));
    const { revision } = (await a.post('/v1/apply', { namespaces })).body;

    const writes = [
      (replica: TestRegistry) =>
        replica.delete(`/v1/namespaces/${target}/keys/size?force=unused`, at(revision)),
      (replica: TestRegistry) =>
        replica.put(
          `/v1/namespaces/${old}/keys/size`,
          { renamedTo: `${target}/size` },
          at(revision),
        ),
    ];
    // Each write gets its turn at being sent first.
    if (round % 2 === 1) writes.reverse();
    const answers = await Promise.all([writes[0](a), writes[1](b)]);
    expect(answers.map(({ status }) => status).sort((x, y) => x - y)).toEqual([200, 400]);

    for (const replica of [a, b]) {
      const key = await replica.get(`/v1/resolve?key=${old}/size`, at(revision + 1));
      const kept = await replica.get(`/v1/namespaces/${target}/keys/size`);
      expect(key.body.namespace).toBe(kept.status === 200 ? target : old);
    }
  }
});

it('loses neither of two keys that are added through different replicas', async () => {
  await a.put('/v1/namespaces/shared.io', { keys: {} });
  const names = Array.from({ length: 20 }, (_, index) => `k${index}`);
  const answers = await Promise.all(
    names.map((name, index) =>
      (index % 2 ? a : b).put(`/v1/namespaces/shared.io/keys/${name}`, { type: 'flag' }),
    ),
  );
  const last = Math.max(...answers.map(({ body }) => body.revision));
  const { body } = await b.get('/v1/namespaces/shared.io', at(last));
  expect([body.version, Object.keys(body.keys).sort()]).toEqual([21, names.sort()]);
});
