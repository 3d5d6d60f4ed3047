import { LIMITS } from '#core';
import { wideDocumentOf } from '../data/documents.js';
import { times } from '../data/labels.js';
import { freshWrite } from '../data/writes.js';
import { elapsedOn } from '../harness/rounds.js';
import { type Figure, type Row, twiceRow } from '../harness/rows.js';
import { type Call, put, type Server } from '../harness/server.js';
import type { Stage } from '../harness/stage.js';
import { acmeRegistry, apply } from '../servers/registry.js';

export const LARGEST = wideDocumentOf('big-0.io', LIMITS.namespaceKeys);

/** 500 renames, the most patterns that a namespace may have, and collections. */
const ODD = {
  namespace: 'odd.io',
  keys: {
    ...Object.fromEntries(times(500, (n) => [`new-${n}`, 'integer'] as const)),
    ...Object.fromEntries(
      times(500, (n) => [`old-${n}`, { renamedTo: `new-${n}`, stage: 'deprecated' }] as const),
    ),
    ...Object.fromEntries(
      times(LIMITS.namespacePatterns, (n) => [`feature-${n}.*.on`, 'boolean'] as const),
    ),
    sizes: { type: 'list', items: 'quantity', unique: true },
    weights: { type: 'map', items: 'integer' },
    slug: { type: 'string', pattern: '([a-z0-9]+-)*[a-z0-9]+' },
    networks: { type: 'list', items: { type: 'string', format: 'cidr' } },
  },
};

export function usageOf(source: number): Call {
  const uses = times(2000, (n) => ({ key: `odd.io/old-${n}`, place: 'metadata', count: n + 1 }));
  const report = { revision: 1, kinds: ['Node'], objects: 2000, skipped: 0, uses };
  return put(`/v1/usage/cluster-${source}`, report);
}

/** The catalog, 100,000 more keys, a history, and 20 sources of usage. */
export async function busyRegistry(stage: Stage): Promise<Server> {
  const server = await stage.shared(acmeRegistry);
  const large = times(20, (n) => wideDocumentOf(`big-${n}.io`, LIMITS.namespaceKeys));
  await apply(server, [...large, ODD]);
  await apply(server, [wideDocumentOf('big-1.io', LIMITS.namespaceKeys, { description: 'New.' })]);
  for (const call of [...times(100, freshWrite), ...times(20, usageOf)]) await server.send(call);
  return server;
}

/** Times each call twice. Given two, the second try sends the second. */
export async function timeEach(
  stage: Stage,
  calls: Record<string, Call | [Call, Call]>,
): Promise<Row[]> {
  const server = await stage.shared(busyRegistry);
  const time = (call: Call): Promise<Figure> =>
    elapsedOn(server, async () => {
      const start = (await server.send(call)).toString('utf8', 0, 2000);
      if (/^\{("data":.*)?"errors":\[/.test(start)) throw new Error(start);
    });
  const rows: Row[] = [];
  for (const [work, given] of Object.entries(calls)) {
    const [first, again] = Array.isArray(given) ? given : [given, given];
    rows.push(twiceRow(work, await time(first), await time(again)));
  }
  return rows;
}
