import { type Answer, checkAnswers } from '../data/check.js';
import { labelsOf, times } from '../data/labels.js';
import { interleave } from '../harness/rounds.js';
import { atLeast, ratioRow } from '../harness/rows.js';
import type { Scenario } from '../harness/scenario.js';
import { post } from '../harness/server.js';
import { oursAndBare } from '../servers/bare.js';
import { onKubernetes, validateLabels } from '../servers/kubernetes.js';
import { acmeRegistry } from '../servers/registry.js';

const BODIES = 4000;

export const interpret: Scenario = async (stage) => {
  const calls = times(BODIES, (n) => post('/v1/interpret', { metadata: labelsOf(n) }));
  const registry = await stage.shared(acmeRegistry);
  const answers: Answer[] = [];
  for (const call of calls) answers.push(await registry.json<Answer>(call));
  checkAnswers(answers, BODIES);

  const { ours, bare, kube } = await interleave(
    {
      ...(await oursAndBare(stage, calls, '"valid":true')),
      kube: await onKubernetes(stage, () => times(BODIES, validateLabels)),
    },
    { warmUps: 8 },
  );
  return [
    ratioRow('interpret 20 labels', ours, ['kube-apiserver, dry run', kube], atLeast(7)),
    ratioRow('interpret 20 labels', ours, ['bare Node', bare], atLeast(0.5)),
  ];
};
