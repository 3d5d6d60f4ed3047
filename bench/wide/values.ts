import { prometheusName } from '#core';
import { SELECTOR } from '../core/select.js';
import { itemsOf, KEYS, labelsOf, times, valuesOf } from '../data/labels.js';
import type { Scenario } from '../harness/scenario.js';
import { type Call, post } from '../harness/server.js';
import { timeEach } from './busy-registry.js';

type Pair = readonly [key: string, value: unknown];

const mapOf = (size: number, pair: (at: number) => Pair): object =>
  Object.fromEntries(times(size, pair));

const one = (metadata: object, options?: object): Call =>
  post('/v1/interpret', { metadata, ...options });

/** 5,000 maps of 20 entries. Each entry is made from one of the usual labels. */
function many(
  change: (label: [string, string], at: number, n: number) => Pair,
  options = {},
): Call {
  const items = times(5000, (n) => ({
    metadata: Object.fromEntries(
      Object.entries(labelsOf(n)).map((pair, at) => change(pair, at, n)),
    ),
  }));
  return post('/v1/interpret/batch', { items, ...options });
}

const asItIs = (label: Pair): Pair => label;
const joined = (element: (n: number) => string): string => times(10_000, element).join();

export const values: Scenario = (stage) => {
  const items = itemsOf(10_000);
  const typed = mapOf(KEYS.length, (at) => [`acme.io/${KEYS[at]?.name}`, valuesOf(7)[at]]);
  return timeEach(stage, {
    'interpret 20 labels': one(labelsOf(1)),
    'interpret them in a namespace': post('/v1/namespaces/acme.io/interpret', {
      metadata: labelsOf(1),
    }),
    'interpret them at a past revision': one(labelsOf(1), { revision: 3 }),
    'interpret 1,000 misspelt keys among 5,000': one(
      mapOf(1000, (n) => [`big-0.io/shrad-${n}`, '1']),
    ),
    'interpret 1,000 misspelt prefixes': one(mapOf(1000, (n) => [`bog-${n}.io/shard-2`, '1'])),
    'interpret 1,000 bare keys': one(mapOf(1000, (n) => [`bare-${n}`, '1'])),
    'interpret a Prometheus name': one({ label_acme_io_shard: '1' }, { names: 'prometheus' }),
    'interpret a list of 10,000': one({ 'odd.io/sizes': joined((n) => `${n}Mi`) }),
    'interpret a list of 10,000, all invalid': one({ 'odd.io/sizes': joined((n) => `${n}MB`) }),
    'interpret a list of 10,000 CIDRs': one({
      'odd.io/networks': joined((n) => `10.0.${n % 256}.0/24`),
    }),
    'interpret a map of 10,000': one({ 'odd.io/weights': joined((n) => `k${n}=${n}`) }),
    'interpret 250 KB against a pattern': one({ 'odd.io/slug': `${'ab-'.repeat(83_000)}!` }),
    'batch of 100,000 values': many(asItIs),
    '… with display and number': many(asItIs, { include: ['display', 'number'] }),
    '… as labels of a Node': many(asItIs, { carrier: 'label', kind: 'Node' }),
    '… at a past revision': many(asItIs, { revision: 50 }),
    '… by Prometheus names': many(([key, raw]) => [prometheusName(key), raw], {
      names: 'prometheus',
    }),
    '… mostly invalid': many(([key, raw]) => [key, `${raw} GB`]),
    '… not strings': many(([key], _, n) => [key, n]),
    '… under unknown keys': many(([key, raw]) => [`${key}z`, raw]),
    '… under keys that never repeat': many(([key, raw], _, n) => [`${key}-${n}`, raw]),
    '… under deprecated names': many((_, at, n) => [`odd.io/old-${at}`, `${n}`]),
    '… under 200 patterns': many((_, at, n) => [`odd.io/feature-${at * 9}.${n}.on`, 'true']),
    'encode 20 values': post('/v1/encode', { values: typed }),
    'encode a list of 10,000': post('/v1/encode', {
      values: { 'odd.io/sizes': times(10_000, (n) => n) },
    }),
    'migrate 20 labels': post('/v1/migrate', { metadata: labelsOf(1) }),
    'migrate 500 old names': post('/v1/migrate', {
      metadata: mapOf(500, (n) => [`odd.io/old-${n}`, '1']),
    }),
    'select among 10': post('/v1/select', { selector: SELECTOR, items: items.slice(0, 10) }),
    'select among 10,000': post('/v1/select', { selector: SELECTOR, items }),
    '… by a set of 800': post('/v1/select', {
      selector: `acme.io/shard in (${times(800, String).join()})`,
      items,
    }),
    '… by 200 terms': post('/v1/select', {
      selector: times(200, (n) => `acme.io/shard!=${n}`).join(),
      items,
    }),
  });
};
