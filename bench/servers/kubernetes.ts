import { readFileSync } from 'node:fs';
import { startCluster } from '../../test/support/cluster.js';
import { retried } from '../../test/support/daemon.js';
import { ACME, KEYS, labelsOf } from '../data/labels.js';
import { load } from '../harness/load.js';
import { need } from '../harness/machine.js';
import type { Trial } from '../harness/rounds.js';
import { type Skipped, unlessSkipped } from '../harness/scenario.js';
import { type Call, post, Server } from '../harness/server.js';
import type { Stage } from '../harness/stage.js';

// What a team would use without a registry: custom resources, validated by the API server.

const GROUP = 'bench.example.com';
const pluralOf = (kind: string): string => `${kind.toLowerCase()}s`;
const pathOf = (kind: string): string => `/apis/${GROUP}/v1/${pluralOf(kind)}`;

const SPECS = {
  LabelSchema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true },
  LabelSet: {
    type: 'object',
    properties: Object.fromEntries(
      KEYS.map(({ name, openApi }) => [`acme.io/${name}`, { type: 'string', ...openApi }]),
    ),
  },
};

function define(kind: string, spec: object): Call {
  const schema = { openAPIV3Schema: { type: 'object', properties: { spec } } };
  return post('/apis/apiextensions.k8s.io/v1/customresourcedefinitions', {
    metadata: { name: `${pluralOf(kind)}.${GROUP}` },
    spec: {
      group: GROUP,
      scope: 'Cluster',
      names: { kind, plural: pluralOf(kind) },
      versions: [{ name: 'v1', served: true, storage: true, schema }],
    },
  });
}

const create = (kind: string, name: string, spec: object, query = ''): Call =>
  post(pathOf(kind) + query, { apiVersion: `${GROUP}/v1`, kind, metadata: { name }, spec });

export const createSchema = (document: { namespace: string }): Call =>
  create('LabelSchema', document.namespace, document);

export const validateLabels = (n: number): Call =>
  create('LabelSet', `set-${n}`, labelsOf(n), '?dryRun=All');

/** `resourceVersion=0` is answered from the API server's cache, with no call to etcd. */
export const CACHED_GET: Call = { path: `${pathOf('LabelSchema')}/acme.io?resourceVersion=0` };

async function apiServer(stage: Stage): Promise<Server> {
  need('kube-apiserver', 'etcd');
  const cluster = await stage.start(startCluster);
  const server = new Server(
    cluster.url,
    cluster.token,
    readFileSync(cluster.caFile),
    cluster.pids(),
  );
  for (const [kind, spec] of Object.entries(SPECS)) await server.send(define(kind, spec));
  for (const call of [createSchema(ACME), validateLabels(0), CACHED_GET]) {
    await retried(() => server.send(call));
  }
  const { gitVersion } = await server.json<{ gitVersion: string }>({ path: '/version' });
  stage.notes.add(`kube-apiserver ${gitVersion}.`);
  return server;
}

/** A trial on kube-apiserver, if this machine has it. */
export function onKubernetes(stage: Stage, calls: () => readonly Call[]): Promise<Trial | Skipped> {
  return unlessSkipped(async () => {
    const server = await stage.shared(apiServer);
    return () => load(stage, server, calls(), '"spec":{')();
  });
}
