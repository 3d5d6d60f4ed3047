import { afterAll, beforeAll, expect, it } from 'vitest';
import { followPage } from '../support/page.js';
import { startRegistry, type TestRegistry } from '../support/registry.js';

let registry: TestRegistry;
beforeAll(async () => {
  registry = await startRegistry({ catalog: true });
});
afterAll(() => registry.stop());

it.each(['docs/renaming.md', 'docs/cli.md'])('%s works as written', async (page) => {
  const env = { LABELTYPE_URL: registry.url, LABELTYPE_TOKEN: registry.token };
  expect(await followPage(page, { env })).toBeGreaterThan(10);
});
