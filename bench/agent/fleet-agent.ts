import assert from 'node:assert/strict';
import { startAgent } from '../../test/support/agent.js';
import { retried } from '../../test/support/daemon.js';
import { fleetNode, fleetPod } from '../../test/support/fleet.js';
import { startScriptedCluster } from '../../test/support/scripted-cluster.js';
import { times } from '../data/labels.js';
import { Server } from '../harness/server.js';
import type { Stage } from '../harness/stage.js';
import { acmeRegistry } from '../servers/registry.js';
import { CA, TLS_ENV } from '../../test/support/tls.js';

export const NODES = times(5000, fleetNode);
const PODS = 45_000;

/** An agent with TLS, once it watches 50,000 objects. */
export async function fleetAgent(stage: Stage): Promise<Server> {
  const registry = await stage.shared(acmeRegistry);
  const cluster = await stage.start(() =>
    startScriptedCluster({ nodes: NODES, pods: times(PODS, fleetPod) }),
  );
  const env = {
    ...TLS_ENV,
    NODE_EXTRA_CA_CERTS: TLS_ENV.LABELTYPE_TLS_CERT,
    KUBECONFIG: stage.write('kubeconfig', cluster.kubeconfig),
  };
  const agent = await stage.start(() =>
    startAgent({ registry, args: ['--kinds', 'nodes,pods'], env, tls: { ca: CA } }),
  );
  await retried(async () => assert(cluster.streams.nodes && cluster.streams.pods));
  await retried(async () => {
    const watched = Object.values(await agent.metric('labeltype_watched_objects'));
    assert.deepEqual(watched, [NODES.length, PODS]);
  });
  cluster.objects = {}; // Or this process's own collections would show in the latencies.
  return new Server(agent.url, '', CA, [agent.pid]);
}
