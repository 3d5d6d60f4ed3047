import { describe, expect, it } from 'vitest';
import { declaring, snapshotOf } from '../../../test/support/core.js';
import { interpret, interpretBatch, resolveKey, resolvePrometheusName } from '../index.js';

const snapshot = snapshotOf(
  `namespace: acme.io
conventions: true
keys:
  gpu.memory: { type: integer, unit: MiB, carriers: [label], kinds: [Node] }
  load: { type: integer, scale: centi, aliases: [load1, loadavg] }
  release: string
  token: { type: integer, sensitive: true }
  feature.*: boolean
  feature.level*: integer
  feature.name: string
  timeout: { type: duration, max: 1h }
  arch: { type: enum, values: [amd64, arm64] }
  gpu-mem: { renamedTo: gpu.memory, stage: deprecated }
  gpumem0: { renamedTo: gpu-mem, stage: dual }
  vram: { renamedTo: gpu.memory, stage: retired }
  secret: { renamedTo: token }
  timeout-seconds: { type: integer, unit: s, renamedTo: timeout }
  cpu: { renamedTo: arch, valueMap: { x86: amd64 } }`,
  `namespace: global
keys: { tier: integer }`,
  `namespace: payments
keys:
  replicas: { type: integer, default: 2, kinds: [Deployment] }
  acme.io/release: version
  acme.io/load: { required: true, kinds: [Deployment] }`,
  `namespace: queue.triggers.keda.sh
keys:
  host: { type: string, required: true, satisfiedBy: [hostFromEnv] }
  hostFromEnv: string
  queueLength: { type: integer, default: 5 }`,
  `{ namespace: strict, unknownKeys: deny }`,
);

const read = (metadata, options = {}) => interpret(snapshot, { metadata, ...options });
const told = (metadata, options) =>
  read(metadata, options).findings.map(({ code, key, suggestion }) =>
    [code, key, suggestion].filter(Boolean).join(' '),
  );

it('reads each key on its own', () => {
  expect(read({ 'acme.io/gpu-mem': '40960', 'acme.io/load': '1,37', app: 'web' })).toEqual({
    revision: 0,
    valid: false,
    values: {
      'acme.io/gpu.memory': {
        status: 'ok',
        raw: '40960',
        type: 'integer',
        value: '42949672960',
        unit: 'bytes',
        from: 'acme.io/gpu-mem',
      },
      'acme.io/load': { status: 'invalid', raw: '1,37', type: 'integer' },
      app: { status: 'unknown', raw: 'web' },
    },
    findings: [
      {
        code: 'deprecated-key',
        severity: 'warning',
        key: 'acme.io/gpu-mem',
        message: expect.any(String),
        suggestion: 'acme.io/gpu.memory',
      },
      {
        code: 'invalid-value',
        severity: 'error',
        key: 'acme.io/load',
        message: expect.any(String),
      },
    ],
  });
});

it('takes the names of object properties as keys', () => {
  const { values } = read(
    JSON.parse('{"__proto__": "a", "constructor": "b", "acme.io/toString": "c"}'),
  );
  expect(Object.entries(values).map(([key, { status }]) => `${key} ${status}`)).toEqual([
    '__proto__ unknown',
    'constructor unknown',
    'acme.io/toString unknown',
  ]);
});

describe('which declaration governs', () => {
  it.each([
    ['acme.io/feature.x', [], 'boolean'],
    ['acme.io/feature.level2', [], 'integer'],
    ['acme.io/feature.level', [], 'boolean'],
    ['acme.io/feature.name', [], 'string'],
    ['acme.io/feature.', [], undefined],
    ['acme.io/centi_load', [], 'integer'],
    ['acme.io/release', ['global'], 'string'],
    ['acme.io/release', ['global', 'payments'], 'version'],
    ['replicas', ['global'], undefined],
    ['replicas', ['payments'], 'integer'],
    ['load', ['acme.io'], 'integer'],
  ])('%s in %j', (key, scope, type) => {
    expect(resolveKey(snapshot, key, scope)?.type).toBe(type);
  });

  it('is described for tools that multiply for themselves', () => {
    expect(resolveKey(snapshot, 'acme.io/gpumem0')).toMatchObject({
      name: 'acme.io/gpu.memory',
      from: 'acme.io/gpumem0',
      baseUnit: 'bytes',
      factor: '1048576',
      prometheusName: 'label_acme_io_gpu_memory',
    });
  });

  it("is the key's own name, then its aliases in order", () => {
    const aliases = { 'acme.io/loadavg': 'x', 'acme.io/load1': '100' };
    expect(read(aliases)).toMatchObject({
      findings: [],
      values: { 'acme.io/load': { value: '1', from: 'acme.io/load1' } },
    });
    expect(read({ ...aliases, 'acme.io/load': '200' }).values['acme.io/load'].value).toBe('2');
  });
});

describe('renames', () => {
  const memory = (metadata) => read(metadata).values['acme.io/gpu.memory'];

  it('lets the new key win, and never falls back from a bad one', () => {
    const both = (raw) => ({ 'acme.io/gpumem0': '1', 'acme.io/gpu.memory': raw });
    expect([told(both('01')), told(both('2'))]).toEqual([[], ['conflicting-keys acme.io/gpumem0']]);
    expect([memory(both('2')).value, memory(both('x')).status]).toEqual(['2097152', 'invalid']);
  });

  it('reads nothing from a retired key', () => {
    expect(read({ 'acme.io/vram': '1' }).values).toEqual({
      'acme.io/vram': { status: 'retired', raw: '1' },
    });
    expect(told({ 'acme.io/vram': '1' })).toEqual(['retired-key acme.io/vram acme.io/gpu.memory']);
  });

  it("converts by the old entry's type or valueMap", () => {
    expect(read({ 'acme.io/timeout-seconds': '90', 'acme.io/cpu': 'x86' }).values).toMatchObject({
      'acme.io/timeout': { type: 'duration', value: '90', unit: 'seconds' },
      'acme.io/arch': { value: 'amd64' },
    });
    expect(told({ 'acme.io/timeout-seconds': '3601', 'acme.io/cpu': 'sparc' })).toEqual([
      'out-of-range acme.io/timeout-seconds',
      'invalid-value acme.io/cpu',
    ]);
  });
});

describe('required keys and defaults', () => {
  const trigger = { scope: ['queue.triggers.keda.sh'], carrier: 'trigger' };

  it('hold in the scope, where the kind fits', () => {
    const deployment = { scope: ['global', 'payments'], kind: 'Deployment' };
    expect(told({}, deployment)).toEqual(['missing-key acme.io/load']);
    expect(read({ 'acme.io/load1': '1' }, deployment)).toMatchObject({
      valid: true,
      values: { replicas: { status: 'default', value: '2' } },
    });
    expect(read({}, { ...deployment, kind: 'Pod' })).toMatchObject({ valid: true, values: {} });
  });

  it('count a blank trigger value as absent', () => {
    expect(told({ host: ' ', hostFromEnv: '' }, trigger)).toEqual(['missing-key host']);
    expect(read({ hostFromEnv: 'H', queueLength: '\u0085' }, trigger)).toMatchObject({
      valid: true,
      values: { queueLength: { status: 'default' } },
    });
  });
});

describe('findings', () => {
  it.each([
    [{ 'acme.io/gpu.memroy': '1' }, {}, 'unknown-key acme.io/gpu.memroy acme.io/gpu.memory'],
    [{ 'amce.io/load': '1' }, {}, 'unknown-key amce.io/load acme.io/load'],
    [{ replicas: '1' }, {}, 'unknown-key replicas'],
    [{ replicas: '1', 'other.io/load': '1' }, { carrier: 'label' }, undefined],
    [
      { host: 'h', queuelength: '1' },
      { scope: ['queue.triggers.keda.sh'], carrier: 'trigger' },
      'unknown-key queuelength queueLength',
    ],
    [{ a: '' }, { scope: ['global', 'nowhere'] }, 'unknown-namespace'],
    [{ 'acme.io/gpu.memory': '1' }, { carrier: 'annotation' }, 'misplaced-key acme.io/gpu.memory'],
    [{ 'acme.io/gpu.memory': '1' }, { kind: 'Pod' }, 'misplaced-key acme.io/gpu.memory'],
    [{ tier: '+1' }, { carrier: 'label' }, 'illegal-value tier 1'],
    [{ 'Other.io/a': '' }, { carrier: 'label' }, 'illegal-key Other.io/a other.io/a'],
    [{ 'Other.io/a': 'a,b' }, { carrier: 'annotation' }, undefined],
    [{ a: 'x'.repeat(131072), b: 'x'.repeat(131072) }, { carrier: 'annotation' }, 'too-large'],
    [{ tier: 1 }, {}, 'not-a-string tier 1'],
    [{ 'ops-managed': '', ops_managed: '' }, {}, 'name-collision ops_managed'],
    [Object.fromEntries(Array.from({ length: 1001 }, (_, n) => [`k${n}`, ''])), {}, 'too-large'],
  ])('case %#', (metadata, options, expected) => {
    expect(told(metadata, options)).toEqual(expected ? [expected] : []);
  });

  it('make an unknown key an error under deny', () => {
    expect(read({ a: '' }, { scope: ['strict'] })).toMatchObject({
      valid: false,
      findings: [{ code: 'unknown-key' }],
    });
  });

  it('never quote a sensitive or undeclared value', () => {
    const secrets = {
      'acme.io/token': ' 31337',
      'acme.io/secret': '31337,',
      other: '31337%',
      more: 31337,
    };
    const { findings } = read(secrets, { carrier: 'label' });
    expect(new Set(findings.map(({ key }) => key)).size).toBe(4);
    expect(JSON.stringify(findings)).not.toContain('31337');
  });

  it('search for the nearest name 100 times a request', () => {
    const items = Array.from({ length: 150 }, (_, n) => ({
      metadata: { [`acme.io/gpu.memory${n.toString(36)}`]: '' },
    }));
    const findings = interpretBatch(snapshot, { items }).results.flatMap(
      (result) => result.findings,
    );
    expect([findings.length, findings.filter(({ suggestion }) => suggestion).length]).toEqual([
      150, 100,
    ]);
  });
});

describe('Prometheus names', () => {
  it('are read under the declared names', () => {
    const series = {
      label_acme_io_gpu_mem: '1',
      label_acme_io_feature_gpu: 'true',
      label_tier: '3',
      tier: 'x',
      job: 'kube',
    };
    expect(read(series, { names: 'prometheus' }).values).toMatchObject({
      'acme.io/gpu.memory': { value: '1048576' },
      'acme.io/feature.gpu': { value: true },
      tier: { value: '3' },
      job: { status: 'unknown' },
    });
  });

  it('are told apart, where two keys share one, only if both are numbered', () => {
    const two = snapshotOf({ namespace: 'global', keys: { aB: 'integer', 'a-b': 'flag' } });
    const of = (metadata) => interpret(two, { metadata, names: 'prometheus' });
    expect(Object.keys(of({ label_a_b_conflict1: '', label_a_b_conflict2: '1' }).values)).toEqual([
      'a-b',
      'aB',
    ]);
    expect(of({ label_a_b: '1' }).findings).toMatchObject([{ code: 'name-collision' }]);
    expect(resolvePrometheusName(two, 'label_a_b')).toBeUndefined();
  });
});

describe('a bad request', () => {
  const refusal = (body, from = snapshot) => {
    try {
      return interpretBatch(from, body);
    } catch ({ code, errors }) {
      return `${code} ${errors[0].path}`;
    }
  };

  it.each([
    [{}, 'invalid-request items'],
    [{ items: [{ metadata: [] }] }, 'invalid-request items[0].metadata'],
    [{ items: [], scopes: [] }, 'invalid-request scopes'],
    [{ items: [], carrier: 'labels' }, 'invalid-request carrier'],
    [{ items: [], scope: Array(17).fill('a') }, 'too-large scope'],
    [{ items: Array(10_001).fill({ metadata: {} }) }, 'too-large items'],
  ])('names its path in case %#', (body, expected) => {
    expect(refusal(body)).toBe(expected);
  });

  it('is one whose answer would be too large', () => {
    const ranges = declaring({ type: 'list', items: 'integer', rangeSeparator: '-' });
    expect(refusal({ items: Array(101).fill({ metadata: { k: '1-10000' } }) }, ranges)).toBe(
      'too-large ',
    );
  });
});
