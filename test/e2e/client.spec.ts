import { cpSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { connect } from '#client';
import { folderWith, labeltype, ROOT, run } from '../support/cli.js';
import { blocksOf, followPage } from '../support/page.js';
import { startRegistry, type TestRegistry } from '../support/registry.js';

let registry: TestRegistry;
beforeAll(async () => {
  registry = await startRegistry({ catalog: true });
});
afterAll(() => registry.stop());

const until = (check: () => unknown) => vi.waitFor(check, { timeout: 30_000 });
const settings = () => ({ LABELTYPE_URL: registry.url, LABELTYPE_TOKEN: registry.token });
const declare = (on: TestRegistry, unit: string) =>
  on.put('/v1/namespaces/acme.io?force=test', { keys: { size: { type: 'integer', unit } } });

async function follow(token = registry.token) {
  const client = await connect({ url: registry.url, token });
  onTestFinished(() => client.close());
  const size = () =>
    client.interpret({ metadata: { 'acme.io/size': '1' } }).values['acme.io/size']?.value;
  return { client, size };
}

/** A user's project, with the built package as its dependency. */
function project() {
  const folder = folderWith({ 'package.json': '{ "type": "module" }' });
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(ROOT, join(folder, 'node_modules/labeltype'));
  return folder;
}

it('loads no server code', () => {
  const loaded = new Set([join(ROOT, 'dist/client.js')]);
  const packages = new Set<string>();
  for (const file of loaded) {
    for (const [, name] of readFileSync(file, 'utf8').matchAll(/^import (?:.* from )?"(.+)";$/gm)) {
      if (name!.startsWith('.')) loaded.add(join(dirname(file), name!));
      else packages.add(name!);
    }
  }
  expect(packages).toContain('eventsource-parser');
  expect([...packages].join(' ')).not.toMatch(
    /nestjs|prisma|pglite|fastify|graphql|commander|\bpg\b/,
  );
});

it('runs the examples of its page', async () => {
  const examples = blocksOf('docs/client.md').filter(({ language }) => language === 'js');
  expect(examples.length).toBeGreaterThan(1);
  // A line that ends in `// => value` is a claim.
  const program = examples
    .map(({ body }) => body.replace(/^(.*); \/\/ => (.*)$/gm, 'assert.deepEqual($1, $2);'))
    .join('\n');
  const input = `import assert from 'node:assert/strict';\n${program}`;
  const result = await run(process.execPath, ['--input-type=module'], {
    cwd: project(),
    env: settings(),
    input,
  });
  expect(result).toMatchObject({ code: 0, stderr: '' });
});

it('runs the example scheduler, and again from its cache with the registry down', async () => {
  const cwd = project();
  cpSync(join(ROOT, 'examples/scheduler'), cwd, { recursive: true });
  const schedule = () =>
    run('bash', ['-c', '"$0" scheduler.js nodes.json < jobs.txt', process.execPath], {
      cwd,
      env: settings(),
    });
  expect(await followPage('examples/scheduler/README.md', { cwd, env: settings() })).toBe(1);
  const live = await schedule();

  await registry.kill('SIGTERM');
  const cached = await schedule().finally(() => registry.start());
  expect(cached).toEqual({ ...live, stderr: expect.stringContaining('registry away') });
});

it('says why it stopped following when its token is revoked', async () => {
  const { id, token } = await registry.createToken('reader');
  const { client } = await follow(token);
  await registry.delete(`/v1/tokens/${id}`);
  await until(() => expect(client.status().error).toMatchObject({ status: 401 }));
  expect(client.status().connected).toBe(false);
});

it('works on while the registry is dead, and reloads when it comes back from a backup', async () => {
  const cwd = folderWith();
  const { client, size } = await follow();
  const backedUp = (await declare(registry, 'KiB')).body.revision;
  expect((await labeltype(['backup', 'backup'], { cwd, env: settings() })).code).toBe(0);
  await declare(registry, 'MiB');
  await until(() => expect(size()).toBe('1048576'));

  await registry.kill();
  await until(() => expect(client.status().connected).toBe(false));
  expect(size()).toBe('1048576');

  const dataDir = join(cwd, 'data');
  const env = { LABELTYPE_DATA_DIR: dataDir };
  expect((await labeltype(['restore', 'backup'], { cwd, env })).code).toBe(0);
  const restored = await startRegistry({ dataDir, env: { PORT: registry.env.PORT } });
  onTestFinished(() => restored.stop());
  await until(() => expect(client.status()).toMatchObject({ connected: true, revision: backedUp }));
  expect(size()).toBe('1024');

  await declare(restored, 'GiB');
  await until(() => expect(size()).toBe('1073741824'));
});
