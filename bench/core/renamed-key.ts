import assert from 'node:assert/strict';
import { readDocument } from '#core';
import { times } from '../data/labels.js';
import { interleave, timed, type Trial } from '../harness/rounds.js';
import { atMost, ratioRow } from '../harness/rows.js';
import type { Scenario } from '../harness/scenario.js';
import { clientOf, parsed } from './local-client.js';

const READS = 100_000;

const DOCUMENT = readDocument({
  namespace: 'acme.io',
  keys: {
    plain: { type: 'integer', unit: 'MiB' },
    successor: { type: 'integer', unit: 'MiB' },
    dual: { renamedTo: 'successor', stage: 'dual' },
    deprecated: { renamedTo: 'successor', stage: 'deprecated' },
  },
});

export const renamedKey: Scenario = async () => {
  const client = clientOf(DOCUMENT);
  const reading = (name: string): Trial => {
    const requests = parsed(times(READS, (n) => ({ metadata: { [`acme.io/${name}`]: `${n}` } })));
    const { values } = client.interpret({ metadata: { [`acme.io/${name}`]: '2' } });
    assert.equal(Object.values(values)[0]?.value, '2097152');
    return () => timed(() => requests.forEach((request) => client.interpret(request)));
  };
  const { plain, dual, deprecated } = await interleave(
    { plain: reading('plain'), dual: reading('dual'), deprecated: reading('deprecated') },
    { rounds: 9 },
  );
  const yardstick = ['a plain key', plain] as const;
  return [
    ratioRow('100,000 reads of a renamed key, dual', dual, yardstick, atMost(1.2)),
    ratioRow(
      '100,000 reads of a renamed key, with its warning',
      deprecated,
      yardstick,
      atMost(1.2),
    ),
  ];
};
