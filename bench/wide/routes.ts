import { dump } from 'js-yaml';
import { wideDocumentOf } from '../data/documents.js';
import { documentOf, times } from '../data/labels.js';
import { freshWrite } from '../data/writes.js';
import type { Scenario } from '../harness/scenario.js';
import { type Call, post, put } from '../harness/server.js';
import { LARGEST, timeEach, usageOf } from './busy-registry.js';

const READS = [
  '/v1/namespaces?limit=1000',
  '/v1/namespaces/big-0.io',
  '/v1/namespaces/big-0.io/keys/shard-2',
  '/v1/namespaces/acme.io/json-schema',
  '/v1/namespaces/big-0.io/json-schema',
  '/v1/namespaces/acme.io/versions',
  '/v1/namespaces/big-1.io/versions',
  '/v1/namespaces/big-1.io/versions/1',
  '/v1/namespaces/acme.io/diff',
  '/v1/namespaces/big-1.io/diff',
  '/v1/keys?q=gpu.memory',
  '/v1/keys?q=e',
  '/v1/keys?q=nothing+like+this',
  '/v1/keys?type=duration&limit=1000',
  '/v1/keys?stage=deprecated',
  '/v1/resolve?key=odd.io/old-7',
  '/v1/resolve?prometheusName=label_big_7_io_shard_2',
  '/v1/usage',
  '/v1/usage?key=odd.io/old-7',
  '/v1/changes?since=0',
  '/v1/changes?since=10',
  '/v1/snapshot',
  '/v1/backup',
  '/v1/tokens',
  '/metrics',
  '/openapi.json',
  '/readyz',
];

const twice = (make: (n: number) => Call): [Call, Call] => [make(0), make(1)];
const dryRun = (document: object): Call => put('/v1/namespaces/big-0.io?dryRun=true', document);
const remove = (path: string): Call => ({ method: 'DELETE', path });

export const routes: Scenario = (stage) =>
  timeEach(stage, {
    ...Object.fromEntries(READS.map((path) => [`GET \`${path}\``, { path }])),
    'put one key of 20': twice(freshWrite),
    'put one key of 5,000': twice((n) =>
      put('/v1/namespaces/big-2.io/keys/spot-13', { type: 'boolean', description: `${n}.` }),
    ),
    'put 5,000 new keys': twice((n) =>
      put(`/v1/namespaces/new-${n}.io`, wideDocumentOf(`new-${n}.io`, 5000)),
    ),
    'dry run of 5,000 keys, unchanged': dryRun(LARGEST),
    '… as YAML': { ...dryRun({}), type: 'application/yaml', body: dump(LARGEST) },
    '… all breaking': {
      ...dryRun(wideDocumentOf('big-0.io', 5000, { type: 'timestamp' })),
      status: 409,
    },
    '… all invalid': {
      ...dryRun(wideDocumentOf('big-0.io', 5000, { type: 'intger' })),
      status: 400,
    },
    'retire a key that 20 sources use': {
      ...put('/v1/namespaces/odd.io/keys/old-7', { renamedTo: 'new-7', stage: 'retired' }),
      status: 409,
    },
    'apply 1,000 new namespaces': twice((round) =>
      post('/v1/apply', { namespaces: times(1000, (n) => documentOf(`team-${round}-${n}.io`)) }),
    ),
    'delete 5,000 keys, forced': twice((n) => remove(`/v1/namespaces/new-${n}.io?force=done`)),
    'install the catalog again': { method: 'POST', path: '/v1/catalog/install' },
    'report 2,000 uses': usageOf(20),
    'make a token': twice((n) => post('/v1/tokens', { name: `bench-${n}`, role: 'reader' })),
  });
