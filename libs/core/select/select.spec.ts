import fc from 'fast-check';
import { expect, it } from 'vitest';
import { runs } from '../../../test/support/arbitraries.js';
import { snapshotOf } from '../../../test/support/core.js';
import { compileSelector, ObjectSet, RequestError, select } from '../index.js';

const snapshot = snapshotOf(`namespace: global
keys:
  memory: { type: integer, unit: MiB, min: 1024, default: 99999 }
  load: { type: integer, scale: centi }
  scratch: quantity
  body: { type: quantity, dialect: nginx }
  driver: version
  spot: boolean
  zones: list
  limits: { type: map, items: quantity }
  tier: { type: enum, values: [gold], ignoreCase: true }
  ttl: { type: union, anyOf: [{ type: enum, values: [never] }, duration] }
  token: { type: integer, sensitive: true }
  gib: { type: integer, unit: GiB, renamedTo: memory }
  vram: { renamedTo: memory, stage: retired }`);

const items = Object.entries({
  big: {
    memory: '81920',
    load: '137',
    scratch: '1024Mi',
    body: '8m',
    driver: '550.107.02',
    spot: '1',
    ttl: '2h',
    tier: 'gold',
  },
  old: {
    gib: '40',
    load: '150',
    driver: '550.54',
    zones: 'a, b c',
    limits: 'cpu=500m',
    ttl: 'never',
    tier: 'GOLD',
  },
  bad: { memory: 'lots', gib: '80', spot: 'false' },
  bare: { vram: '81920' },
}).map(([id, metadata]) => ({ id, metadata }));

const objects = new ObjectSet(snapshot, { items });

it.each([
  ['memory>=40Gi', 'big old', 'bad'],
  ['memory>=40960', 'big old', 'bad'],
  ['memory>1', 'big old', 'bad'],
  ['gib>40', 'big', 'bad'],
  ['memory!=80Gi', 'old bare', 'bad'],
  ['memory notin (40Gi, 80Gi)', 'bare', 'bad'],
  ['load<0, memory>1', '', 'bad'],
  ['memory', 'big old bad', ''],
  ['!memory', 'bare', ''],
  ['load<1.5', 'big', ''],
  ['scratch=1Gi', 'big', ''],
  ['body=8m, body=8Mi', 'big', ''],
  ['driver>550.99', 'big', ''],
  ['driver=550.54.0', 'old', ''],
  ['spot=true', 'big', ''],
  ['zones contains "b c"', 'old', ''],
  ['zones="a,b c"', 'old', ''],
  ['limits contains cpu, limits contains "cpu=0.5"', 'old', ''],
  ['tier=gold', 'big', ''],
  ['ttl>90m', 'big', ''],
  ['ttl in (never, 1s)', 'old', ''],
])('%s', (selector, matches, invalid) => {
  const answer = select(snapshot, { selector, items });
  expect([answer.matches.join(' '), answer.invalid.join(' ')]).toEqual([matches, invalid]);
  expect(objects.select(selector)).toEqual(answer);
});

it.each([
  ['memory>=lots', 8, 'expected a value of this key'],
  ['a=1, vram>1', 5, 'vram is retired; use memory'],
  ['other>=1', 5, 'other is not declared'],
  ['tier="gold"', 5, 'without quotes'],
  ['spot>true', 4, 'expected an operator for type boolean'],
  ['memory contains 1', 7, 'expected an operator for type integer'],
  ['a in (b', 7, 'expected "," or ")", found the end'],
  ['a=b,', 4, 'expected a label key'],
])('refuses %s', (selector, position, words) => {
  expect(() => select(snapshot, { selector, items: [] })).toThrow(
    expect.objectContaining({
      code: 'invalid-selector',
      position,
      message: expect.stringContaining(words),
    }),
  );
});

it('explains a mismatch, but not with a sensitive value', () => {
  const explain = (text, metadata) => compileSelector(snapshot, text).explain(metadata);
  expect(explain('load<2, memory >= 40Gi', { load: '1', memory: '24576' })).toBe(
    'needs memory >= 40Gi, but memory is 24 GiB',
  );
  expect(explain('token=1', { token: '31337' })).not.toContain('31337');
});

it('answers any text, or refuses it at a position inside it', () => {
  const tokens = [
    'memory',
    'zones',
    'ttl',
    'x',
    ' ',
    ' in ',
    ' contains ',
    '1',
    '40Gi',
    ...'=!<>(),"\'\\\0'.split(''),
  ];
  const outcome = (selector) => {
    try {
      return objects.select(selector).matches.length <= items.length;
    } catch (error) {
      return error instanceof RequestError && error.position <= selector.length;
    }
  };
  const property = fc.property(fc.array(fc.constantFrom(...tokens)), (parts) => {
    expect(outcome(parts.join(''))).toBe(true);
  });
  fc.assert(property, runs(3000));
});
