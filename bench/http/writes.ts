import { documentOf, times } from '../data/labels.js';
import { load } from '../harness/load.js';
import { interleave } from '../harness/rounds.js';
import { atLeast, ratioRow } from '../harness/rows.js';
import type { Scenario } from '../harness/scenario.js';
import { put } from '../harness/server.js';
import { createSchema, onKubernetes } from '../servers/kubernetes.js';
import { onPostgres, serve } from '../servers/registry.js';

/** More than either server can create in a round. */
const NAMES_A_ROUND = 6000;

export const writes: Scenario = async (stage) => {
  const { server } = await serve(stage, await onPostgres(stage));
  let made = 0;
  const newDocuments = (): { namespace: string }[] =>
    times(NAMES_A_ROUND, () => documentOf(`team-${made++}.acme.io`));

  const { ours, kube } = await interleave(
    {
      ours: () => {
        const calls = newDocuments().map((one) => put(`/v1/namespaces/${one.namespace}`, one));
        return load(stage, server, calls, '"changed":true')();
      },
      kube: await onKubernetes(stage, () => newDocuments().map(createSchema)),
    },
    { warmUps: 3 },
  );
  const work = 'durable writes on PostgreSQL: new namespaces of 20 keys';
  return [ratioRow(work, ours, ['kube-apiserver, creates', kube], atLeast(1))];
};
