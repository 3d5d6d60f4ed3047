import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CLI, folderWith, labeltype, run } from '../support/cli.js';
import { typeCheck } from '../support/typescript.js';

const ACME = 'namespace: acme.io\nkeys:\n  size: { type: integer, unit: KiB }\n';

describe('the command', () => {
  it.each([
    [[], 'Usage: labeltype'],
    [['aply'], 'Did you mean apply?'],
    [['constructor'], 'unknown command'],
    [['token'], 'Usage: labeltype token'],
    [['interpret', 'a=1', '--nope'], "unknown option '--nope'"],
    [['interpret', 'a'], 'KEY=VALUE'],
    [['interpret', 'a=1', 'a=2'], 'given twice'],
    [['interpret', 'a=1', '--revision', '3'], 'LABELTYPE_URL'],
    [['interpret', 'a=1', '--schemas', 'nowhere'], 'nowhere: no such file or folder'],
    [['generate', 'typescript', 'nowhere.io'], 'no such namespace: nowhere.io'],
    [['get'], 'LABELTYPE_URL is not set'],
  ])('cannot run %j', async (args, message) => {
    const stderr = expect.stringContaining(message);
    expect(await labeltype(args)).toEqual({ code: 2, stdout: '', stderr });
  });

  it('keeps its exit code, and says nothing, when the pipe closes', async () => {
    const pairs = Array.from({ length: 200 }, (_, n) => `key-${n}=${'x'.repeat(1000)}`);
    const script = '"$@" | head -c 1; exit ${PIPESTATUS[0]}';
    const args = ['interpret', '--format', 'json', 'nvidia.com/gpu.memory=x', ...pairs];
    const result = await run('bash', ['-c', script, 'bash', process.execPath, CLI, ...args]);
    expect(result).toEqual({ code: 1, stdout: '{', stderr: '' });
  });

  it.runIf(existsSync('/dev/full'))(
    'cannot run when the disk under its output is full',
    async () => {
      const args = ['-c', '"$@" > /dev/full', 'bash', process.execPath, CLI, 'catalog', 'list'];
      const stderr = expect.stringMatching(/^error: cannot write the output: ENOSPC.*\n$/);
      expect(await run('bash', args)).toMatchObject({ code: 2, stderr });
    },
  );

  it('prints no control character that it is given', async () => {
    for (const args of [['interpret', 'a\u001b[2J=1'], ['\u001b[2J'], ['interpret', '\u001b[2J']]) {
      const { stdout, stderr } = await labeltype(args);
      expect(stdout + stderr).toContain('\\u001b[2J');
      expect(stdout + stderr).not.toContain('\u001b');
    }
  });
});

describe('interpret', () => {
  it('reads by the catalog, with no registry', async () => {
    const { code, stdout } = await labeltype(['interpret', 'nvidia.com/gpu.memory=40960']);
    expect(stdout).toMatch(/nvidia.com\/gpu.memory +ok +integer +42949672960 bytes \(40 GiB\)/);
    expect(code).toBe(0);
  });

  it('exits 1 on a bad value, and suggests the right one', async () => {
    const args = ['interpret', '--trigger', 'kafka', 'lagThreshold=1e+06'];
    const { code, stdout } = await labeltype(args);
    expect(stdout).toMatch(/invalid-value.*\n +suggestion: 1000000\n/);
    expect(code).toBe(1);
  });

  it('splits at the first =, and takes any key', async () => {
    const { stdout } = await labeltype(['interpret', '__proto__=a=b', '--format', 'json']);
    expect(Object.entries(JSON.parse(stdout).values)).toEqual([
      ['__proto__', { status: 'unknown', raw: 'a=b' }],
    ]);
  });
});

describe('--schemas', () => {
  const read = async (files: Parameters<typeof folderWith>[0], ...args: string[]) => {
    const all = ['interpret', '--schemas', '.', '--format', 'json', ...args];
    const env = { LABELTYPE_URL: 'not consulted' };
    const result = await labeltype(all, { cwd: folderWith(files), env });
    return { ...result, values: result.stdout && JSON.parse(result.stdout).values };
  };
  const NVIDIA = ['nvidia.com/gpu.memory=1', 'nvidia.com/gpu.count=2'];

  it('adds namespaces to the catalog, and --scope adds to global', async () => {
    const team =
      'namespace: global\nkeys: { a: boolean }\n---\nnamespace: pay\nkeys: { b: integer }';
    const files = { 'acme.yaml': ACME, 'deeper/team.yml': team };
    const { values } = await read(
      files,
      '--scope',
      'pay',
      'acme.io/size=1',
      'a=1',
      'b=1',
      ...NVIDIA,
    );
    const found = Object.values<{ value: unknown }>(values).map(({ value }) => value);
    expect(found).toEqual(['1024', true, '1', '1048576', '2']);
  });

  it('replaces a catalog namespace, or with extends only some of its keys', async () => {
    const own = 'namespace: nvidia.com\nkeys: { gpu.memory: { type: integer, unit: GiB } }\n';
    const replaced = await read({ 'a.yaml': own }, ...NVIDIA);
    const extended = await read({ 'a.yaml': `${own}extends: catalog` }, ...NVIDIA);
    expect(replaced.values['nvidia.com/gpu.count'].status).toBe('unknown');
    expect(extended.values).toMatchObject({
      'nvidia.com/gpu.memory': { value: '1073741824' },
      'nvidia.com/gpu.count': { value: '2' },
    });
  });

  it('warns when it is given no document', async () => {
    const stderr = expect.stringContaining('warning: no namespace documents in .');
    expect(await read({ 'empty.yaml': '' }, ...NVIDIA)).toMatchObject({ code: 0, stderr });
  });

  it('reads a file as Windows saves it', async () => {
    const utf16 = Buffer.from(`\ufeff---\n${ACME}---\n`.replaceAll('\n', '\r\n'), 'utf16le');
    const { values } = await read({ 'acme.yaml': utf16 }, 'acme.io/size=1');
    expect(values['acme.io/size'].value).toBe('1024');
  });

  it.each([
    ['namespace: b.io\nkeys: { n: integr }', 'b.yaml: keys.n'],
    ['namespace: b.io\nkeys: [', 'b.yaml: line 2'],
    [ACME, 'b.yaml: namespace: is also in acme.yaml'],
    ['namespace: b.io\nextends: catalog', 'b.yaml: extends: the catalog has no b.io'],
    [
      'namespace: b.io\nkeys: { n: { renamedTo: acme.io/x, stage: dual } }',
      'b.yaml: keys.n.renamedTo',
    ],
  ])('cannot run with %j', async (text, message) => {
    const { code, stderr } = await read({ 'acme.yaml': ACME, 'b.yaml': text }, 'a=1');
    expect(stderr).toContain(message);
    expect(code).toBe(2);
  });
});

it('lists the catalog', async () => {
  const { stdout } = await labeltype(['catalog', 'list']);
  expect(stdout).toMatch(/^kafka\.triggers\.keda\.sh +\d+ +KEDA/m);
});

it('generates TypeScript that compiles, for the whole catalog and awkward names', async () => {
  const awkward = {
    namespace: '1st.acme.io',
    description: 'ends a comment */ early',
    keys: {
      constructor: { type: 'enum', values: ["it's", '"', '\\', '${x}'], description: '*/\nnext' },
      'feature.*': 'boolean',
      'feature.size': 'integer',
    },
  };
  const cwd = folderWith({ 'schemas/awkward.json': JSON.stringify(awkward) });
  const { stdout } = await labeltype(['generate', 'typescript', '--schemas', 'schemas'], { cwd });
  expect(stdout).toContain('nvidia.com/gpu.memory');
  expect(stdout).toContain('1st.acme.io/constructor');
  writeFileSync(join(cwd, 'labels.ts'), stdout);
  expect(await typeCheck(cwd, ['labels.ts'])).toBe('');
});
