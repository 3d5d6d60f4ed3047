import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { folderWith, labeltype } from '../../support/cli.js';
import { head, podWithTerms } from '../../support/manifests.js';
import { startRegistry, type TestRegistry } from '../../support/registry.js';

let registry: TestRegistry;
beforeAll(async () => {
  registry = await startRegistry();
});
afterAll(() => registry.stop());

const declare = (stage: string) =>
  registry.put('/v1/namespaces/acme.io', {
    keys: { zone: 'string', 'old-zone': { renamedTo: 'zone', stage } },
  });

function inFolder(files: Record<string, string>) {
  const options = {
    cwd: folderWith(files),
    env: { LABELTYPE_URL: registry.url, LABELTYPE_TOKEN: registry.token },
  };
  return {
    scan: () => labeltype(['scan', '.', '--source', 'repo/web'], options),
    migrate: () => labeltype(['migrate', '.', '--write'], options),
  };
}

describe('labeltype scan', () => {
  it('blocks retiring until a whole scan finds no use', async () => {
    expect((await declare('deprecated')).status).toBe(201);

    const volume = inFolder({
      'volume.yaml': `${head('PersistentVolume')}spec: { nodeAffinity: { required: { nodeSelectorTerms: [{ matchExpressions: [{ key: acme.io/old-zone, operator: In, values: [a] }] }] } } }`,
    });
    await volume.migrate();
    expect((await volume.scan()).code).toBe(0);
    expect((await registry.get('/v1/usage')).body.items).toMatchObject([
      {
        source: 'repo/web',
        kinds: ['*', 'Node', 'PersistentVolume'],
        uses: [{ key: 'acme.io/old-zone', place: 'affinity', count: 1 }],
      },
    ]);
    expect(await declare('retired')).toMatchObject({
      status: 409,
      text: expect.stringContaining('repo/web'),
    });

    const partial = await inFolder({
      'a.yaml': head(),
      'b.yaml': head('Pod', 'v1', '{{ .Release.Name }}'),
    }).scan();
    expect(partial).toMatchObject({ code: 1, stderr: expect.stringContaining('skipped 1 file') });
    expect((await declare('retired')).status).toBe(409);

    const pod = inFolder({
      'pod.yaml': podWithTerms('{ key: acme.io/old-zone, operator: DoesNotExist }'),
    });
    await pod.migrate();
    await pod.scan();
    expect((await declare('retired')).status).toBe(200);
  });

  it("covers all of a key's kinds in a repository, and in a dump only those asked for", async () => {
    const put = (stage: string) =>
      registry.put('/v1/namespaces/fleet.io', {
        sources: ['fleet'],
        keys: { rack: { type: 'string', kinds: ['Node'] }, row: { renamedTo: 'rack', stage } },
      });
    const env = { LABELTYPE_URL: registry.url, LABELTYPE_TOKEN: registry.token };
    const retiringAfter = async (input: string, ...args: string[]) => {
      await put('deprecated');
      await labeltype(['scan', '-', '--source', 'fleet', ...args], { env, input });
      return (await put('retired')).status;
    };
    const live = `${head('Service')}  uid: a\n`;
    expect(await retiringAfter(live)).toBe(409);
    expect(await retiringAfter(live, '--kinds', 'Node')).toBe(200);
    expect(await retiringAfter(head('Service'))).toBe(200);
  });
});
