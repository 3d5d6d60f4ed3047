import assert from 'node:assert/strict';
import type { NamespaceDocument } from '#core';
import { ACME, KEYS } from '../data/labels.js';
import { load } from '../harness/load.js';
import { interleave } from '../harness/rounds.js';
import { atLeast, ratioRow } from '../harness/rows.js';
import type { Scenario } from '../harness/scenario.js';
import { graphql } from '../harness/server.js';
import { oursAndBare } from '../servers/bare.js';
import { CACHED_GET, onKubernetes } from '../servers/kubernetes.js';
import { acmeRegistry } from '../servers/registry.js';

const GET = { path: '/v1/namespaces/acme.io' };
const QUERY = graphql(
  '{ namespace(name: "acme.io") { name version keys { name type unit description } } }',
);
const LAST_KEY = 'The instance of a workload.';

export const getNamespace: Scenario = async (stage) => {
  const registry = await stage.shared(acmeRegistry);
  assert.deepEqual((await registry.json<NamespaceDocument>(GET)).keys, ACME.keys);
  const { data } = await registry.json<{ data: { namespace: { keys: unknown[] } } }>(QUERY);
  assert.equal(data.namespace.keys.length, KEYS.length);

  const { ours, bare, query, kube } = await interleave(
    {
      ...(await oursAndBare(stage, [GET], LAST_KEY)),
      query: load(stage, registry, [QUERY], LAST_KEY),
      kube: await onKubernetes(stage, () => [CACHED_GET]),
    },
    { warmUps: 8 },
  );
  const cachedGet = ['kube-apiserver, cached GET', kube] as const;
  return [
    ratioRow('GET a namespace of 20 keys', ours, cachedGet, atLeast(3)),
    ratioRow('GET a namespace of 20 keys', ours, ['bare Node', bare], atLeast(0.55)),
    ratioRow('GraphQL: a namespace with 20 keys', query, cachedGet, atLeast(2)),
  ];
};
