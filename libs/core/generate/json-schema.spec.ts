import { Ajv } from 'ajv';
import { expect, it } from 'vitest';
import { snapshotOf } from '../../../test/support/core.js';
import { jsonSchemaOf } from '../index.js';

const snapshot = snapshotOf(
  '{ namespace: global, keys: { app: string } }',
  `{ namespace: team, unknownKeys: deny, keys: { count: integer, ready: { type: enum, values: ['True'] } } }`,
  '{ namespace: queue.triggers.keda.sh, keys: { lag: integer, tls: boolean, wait: duration } }',
);

it.each([
  ['team', { count: 3, app: 'web', 'app.kubernetes.io/name': 'web', ready: true }, true],
  ['team', { cuont: 3 }, false],
  ['team', { count: '' }, false],
  ['queue.triggers.keda.sh', { lag: '', tls: '', wait: '' }, true],
  ['queue.triggers.keda.sh', { lag: 'many' }, false],
])('%s takes %j: %s', (namespace, map, valid) => {
  expect(new Ajv({ strict: false }).validate(jsonSchemaOf(snapshot, namespace), map)).toBe(valid);
});
