import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { parse } from 'yaml';
import { cleanEnv, ROOT, run, type RunOptions } from '../support/cli.js';
import { hasReference, REFERENCE } from '../support/reference.js';
import { typeCheck } from '../support/typescript.js';

const NODE = join(REFERENCE, 'manifests/kubernetes-sigs_kwok/injectfailure_virtual-gpu-node.yaml');

const PROJECT = {
  'package.json': '{ "name": "consumer", "private": true, "type": "module" }',
  'global.yaml': 'namespace: global\nkeys: { gpu_affinity_capable: boolean }',
  'consumer.ts': `
    import { connect, fromSnapshot, type TypedValue } from 'labeltype/client';
    const client = await connect({ url: 'http://127.0.0.1:3000' });
    export const typed: TypedValue | undefined = client.interpret({ metadata: {} }).values['a'];
    export const stale: number = client.status().staleMs;
    // @ts-expect-error The types are real ones.
    client.interpret({ metadata: {}, carrier: 'pigeon' });
    // @ts-expect-error
    fromSnapshot({ revision: 1, namespaces: [] }).select({ items: [] });
  `,
  'consumer.js': `
    import { connect } from 'labeltype/client';
    const client = await connect({ url: process.env.LABELTYPE_URL, token: process.env.LABELTYPE_TOKEN });
    console.log(client.interpret({ metadata: { gpu_affinity_capable: '1' } }).values.gpu_affinity_capable.value);
    await client.close();
  `,
};

async function succeed(program: string, args: string[], options: RunOptions) {
  const { code, stdout, stderr } = await run(program, args, options);
  if (code !== 0) throw new Error(`${program} ${args.join(' ')}: ${stdout}${stderr}`);
  return stdout;
}

// One project takes both installs in turn, so that the dependencies are unpacked only once.
let scratch: string;
let repository: string;
let cwd: string;
beforeAll(async () => {
  scratch = mkdtempSync(join(tmpdir(), 'labeltype-'));
  [repository, cwd] = [join(scratch, 'repository'), join(scratch, 'project')];
  mkdirSync(cwd);
  for (const [name, content] of Object.entries(PROJECT)) writeFileSync(join(cwd, name), content);

  const listed = await succeed('git', ['ls-files', '-zco', '--exclude-standard'], { cwd: ROOT });
  for (const file of listed.split('\0').filter((name) => name && existsSync(join(ROOT, name)))) {
    cpSync(join(ROOT, file), join(repository, file));
  }
  const commit = 'git -c user.name=test -c user.email=test@example.com commit -qm test';
  await succeed('sh', ['-c', `git init -q && git add -A && ${commit}`], { cwd: repository });
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

const SOURCES = {
  // Of the build at hand: the install from Git is what proves `prepare`.
  'npm pack': async () => {
    cpSync(join(ROOT, 'dist'), join(repository, 'dist'), { recursive: true });
    await succeed('npm', ['pkg', 'delete', 'scripts.prepare'], { cwd: repository });
    const printed = await succeed('npm', ['pack'], { cwd: repository });
    return join(repository, printed.trim().split('\n').at(-1)!);
  },
  'git+file': async () => `git+file://${repository}`,
};

async function serve(command: string, cwd: string) {
  const child = spawn(command, ['serve'], {
    cwd,
    env: cleanEnv({ PORT: '0' }),
  });
  onTestFinished(async () => {
    if (child.kill()) await once(child, 'exit');
  });
  for await (const line of createInterface(child.stdout)) {
    const url = /"msg":"listening","url":"(.+?)"/.exec(line)?.[1];
    if (url) return url;
  }
  throw new Error(`it did not start: ${await text(child.stderr)}`);
}

describe.each(Object.entries(SOURCES))('installed from %s', (_, source) => {
  it(
    'serves, registers, interprets, and has a client with types',
    { timeout: 600_000 },
    async () => {
      for (const leftover of ['node_modules/labeltype', 'data']) {
        rmSync(join(cwd, leftover), { recursive: true, force: true });
      }
      const { devDependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
      const packages = [await source(), `@types/node@${devDependencies['@types/node']}`];
      await succeed('npm', ['install', '--prefer-offline', '--no-audit', ...packages], { cwd });

      const command = join(cwd, 'node_modules/.bin/labeltype');
      const env = {
        LABELTYPE_URL: await serve(command, cwd),
        LABELTYPE_TOKEN: readFileSync(join(cwd, 'data/admin-token'), 'utf8'),
      };
      await succeed(command, ['apply', 'global.yaml'], { cwd, env });

      const labels = hasReference
        ? parse(readFileSync(NODE, 'utf8')).metadata.labels
        : { gpu_affinity_capable: 'true', 'beta.kubernetes.io/arch': 'amd64' };
      const pairs = Object.entries<string>(labels).map(([key, value]) => `${key}=${value}`);
      const args = ['interpret', '--carrier=label', '--kind=Node', '--format=json', ...pairs];
      expect(JSON.parse(await succeed(command, args, { cwd, env }))).toMatchObject({
        valid: true,
        values: { gpu_affinity_capable: { value: true }, 'kubernetes.io/arch': { value: 'amd64' } },
        findings: expect.arrayContaining([expect.objectContaining({ code: 'deprecated-key' })]),
      });

      expect(await succeed(process.execPath, ['consumer.js'], { cwd, env })).toBe('true\n');
      expect(await typeCheck(cwd, ['--types', 'node', 'consumer.ts'])).toBe('');
    },
  );
});
