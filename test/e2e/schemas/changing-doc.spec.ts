import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { ROOT } from '../../support/cli.js';
import { startRegistry, type TestRegistry } from '../../support/registry.js';

const page = readFileSync(join(ROOT, 'docs/changing.md'), 'utf8');
const block = (language: string) => page.split(`\`\`\`${language}\n`)[1].split('```')[0];
const YAML = { type: 'application/yaml' };

let registry: TestRegistry;
beforeAll(async () => void (registry = await startRegistry()));
afterAll(() => registry?.stop());

it('gives the verdicts of the compatibility table', async () => {
  const row = /^\| `(.+?)` +\| `(.+?)` +\| (accepted|refused) +\| (accepted|refused) +\|$/gm;
  const rows = Array.from(page.matchAll(row), (match) => match.slice(1));
  expect(rows).toHaveLength(7);
  for (const [index, [from, to, ...verdicts]] of rows.entries()) {
    const statuses: number[] = [];
    for (const mode of ['backward', 'forward']) {
      const put = (declaration: string) =>
        registry.put(
          `/v1/namespaces/${mode}${index}.io`,
          `compatibility: ${mode}\nkeys: { key: ${declaration} }`,
          YAML,
        );
      await put(from);
      statuses.push((await put(to)).status);
    }
    expect([to, statuses]).toEqual([
      to,
      verdicts.map((verdict) => (verdict === 'accepted' ? 200 : 409)),
    ]);
  }
});

it('takes the document, the report and the query', async () => {
  expect((await registry.post('/v1/apply', block('yaml'), YAML)).status).toBe(200);
  expect((await registry.put('/v1/usage/prod', block('json'))).status).toBe(200);
  const { data } = await registry.graphql(block('graphql'));
  expect(data.renames.nodes).toMatchObject([
    {
      key: 'acme.io/gpu-mem',
      sources: [
        { source: 'prod', uses: 4 },
        { source: 'git', current: false },
      ],
    },
    { key: 'acme.io/rack', renamedTo: null },
    { key: 'acme.io/timeout-seconds', renamedTo: 'acme.io/timeout' },
  ]);
});
