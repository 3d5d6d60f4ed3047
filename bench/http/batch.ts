import { type Answer, checkAnswers } from '../data/check.js';
import { itemsOf, times } from '../data/labels.js';
import { load } from '../harness/load.js';
import { interleave } from '../harness/rounds.js';
import { atLeast, ratioRow } from '../harness/rows.js';
import type { Scenario } from '../harness/scenario.js';
import { type Call, graphql, NDJSON, ndjsonOf, post } from '../harness/server.js';
import { oursAndBare } from '../servers/bare.js';
import { acmeRegistry } from '../servers/registry.js';

const MAPS = 1000;
const PATH = '/v1/interpret/batch';

/** It asks for every field that the REST answer has. */
const QUERY = `query ($items: [JSON!]!) { interpretBatch(items: $items) { revision results {
  id valid values { key status raw type value unit } findings { code severity key message } } } }`;

interface Results {
  readonly results: Answer[];
}

export const batch: Scenario = async (stage) => {
  const batches = times(8, (n) => itemsOf(MAPS, n * MAPS));
  const rest = batches.map((items) => post(PATH, { items }));
  const streams = batches.map((items) => ({ path: PATH, type: NDJSON, body: ndjsonOf(items) }));
  const queries = batches.map((items) => graphql(QUERY, { items }));

  const registry = await stage.shared(acmeRegistry);
  const check = async (calls: Call[], read: (text: string) => Answer[]): Promise<void> => {
    for (const [n, call] of calls.entries()) {
      checkAnswers(read(String(await registry.send(call))), MAPS, n * MAPS);
    }
  };
  await check(rest, (text) => (JSON.parse(text) as Results).results);
  await check(streams, (text) => text.split('\n', MAPS).map((line) => JSON.parse(line) as Answer));
  await check(
    queries,
    (text) =>
      (JSON.parse(text) as { data: { interpretBatch: Results } }).data.interpretBatch.results,
  );

  const lines = await oursAndBare(stage, streams, `"count":${MAPS},"errors":0`);
  const { ours, bare, ourLines, bareLines, query } = await interleave({
    ...(await oursAndBare(stage, rest, '999","valid":true')),
    ourLines: lines.ours,
    bareLines: lines.bare,
    query: load(stage, registry, queries, '999","valid":true'),
  });
  return [
    ratioRow('batch of 1,000 maps, REST', ours, ['bare Node', bare], atLeast(0.5)),
    ratioRow('batch of 1,000 maps, NDJSON', ourLines, ['bare Node', bareLines], atLeast(0.5)),
    ratioRow('batch of 1,000 maps, GraphQL', query, ['REST', ours], atLeast(1 / 3)),
  ];
};
