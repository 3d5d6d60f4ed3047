import { describe, expect, it } from 'vitest';
import { readAs } from '../../../test/support/core.js';

const mib = { type: 'integer', unit: 'MiB', min: 1, max: 1048576 };
const bytes = { type: 'quantity', unit: 'bytes' };
const nginx = { type: 'quantity', dialect: 'nginx', unit: 'bytes' };
const ranges = { type: 'list', items: 'integer', rangeSeparator: '-' };
const ttl = { type: 'union', anyOf: [{ type: 'enum', values: ['never'] }, 'duration'] };
const prometheus = { type: 'duration', dialect: 'prometheus' };
const format = (name) => ({ type: 'string', format: name });

describe('reading', () => {
  it.each([
    [mib, '40960', '42949672960', '40 GiB'],
    [mib, '81559', '85520809984', '81559 MiB'],
    [{ type: 'integer', scale: 'centi' }, '137', '1.37', '1.37'],
    [{ type: 'integer', unit: 'percent' }, '50', '0.5', '50%'],
    [{ type: 'integer', unit: 'millicores' }, '250', '0.25', '0.25 cores'],
    [{ type: 'integer', unit: 'min' }, '90', '5400', '1h30m'],
    [{ type: 'integer', unit: 'requests', scale: 'kilo' }, '2', '2000', '2000 requests'],
    ['decimal', '0.1000000000000000000001', '0.1000000000000000000001', '0.1000000000000000000001'],
    ['decimal', '-1.50e2', '-150', '-150'],
    [bytes, '1.5G', '1500000000', '1.5 GB'],
    [bytes, '1536', '1536', '1.5 KiB'],
    [nginx, '8m', '8388608', '8 MiB'],
    [{ type: 'duration', bareUnit: 'ms' }, '1000', '1', '1s'],
    [prometheus, '1w1h', '608400', '7d1h'],
    [
      'timestamp',
      '2026-03-01T00:30:00.120+01:00',
      '2026-02-28T23:30:00.12Z',
      '2026-02-28T23:30:00.12Z',
    ],
    [
      { type: 'timestamp', dialect: 'unix-ms' },
      '-1',
      '1969-12-31T23:59:59.999Z',
      '1969-12-31T23:59:59.999Z',
    ],
    [{ type: 'enum', values: ['Spot'], ignoreCase: true }, 'SPOT', 'Spot', 'Spot'],
    [{ type: 'boolean', trueValues: ['on'], falseValues: ['off'] }, 'off', false, 'false'],
    ['flag', '', true, 'true'],
    [{ type: 'version', min: '5.15.0-91' }, '5.15.0-100', '5.15.0-100', '5.15.0-100'],
    ['json', '{"n": 1.10}', '{"n": 1.10}', '{"n": 1.10}'],
    ['list', '', [], ''],
    [{ type: 'list', items: bytes }, '1Ki, 2Mi', ['1024', '2097152'], '1 KiB, 2 MiB'],
    [{ type: 'list', escape: 'backslash' }, 'a\\,b,c\\\\', ['a,b', 'c\\'], 'a,b, c\\'],
    [{ type: 'list', escape: 'csv' }, '"a,""b""", c', ['a,"b"', 'c'], 'a,"b", c'],
    [ranges, '0-2,7', ['0', '1', '2', '7'], '0, 1, 2, 7'],
    ['map', 'a=1=2, b=, a=3', { a: '3', b: '' }, 'a: 3, b: '],
    [{ type: 'map', dialect: 'query' }, 'a=1&a=x+%C3%A9', { a: ['1', 'x é'] }, 'a: 1, a: x é'],
    [ttl, '90m', '5400', '1h30m'],
    [{ type: 'list', items: ttl }, 'never,2m', ['never', '120'], 'never, 2m'],
  ])('%j reads %j', (type, raw, value, display) => {
    const result = readAs(type, raw, { include: ['display'] });
    expect(result).toMatchObject({ status: 'ok', raw, value, display, findings: [] });
  });

  it('names the member of a union that read the value', () => {
    expect([readAs(ttl, 'never').type, readAs(ttl, '1s').type, readAs(ttl, 'x').type]).toEqual([
      'enum',
      'duration',
      'union',
    ]);
  });

  it.each([
    [
      'url',
      ['https://a.example/x?y=1', 'amqp://u:p@host:5672/'],
      ['a.example', 'host:80', 'http://', 'http://a b'],
    ],
    [
      'ip',
      ['10.0.0.1', '::ffff:10.0.0.1', '2001:db8::1'],
      ['010.0.0.1', '10.1', '0x7f.0.0.1', 'fe80::1%eth0', '00001::'],
    ],
    ['cidr', ['10.0.0.0/8', '::/0'], ['10.0.0.0', '10.0.0.0/33', '10.0.0.0/08']],
    ['hostname', ['a-1.Example.com'], ['-a.com', 'a..com', 'a_b', '']],
    ['email', ['a.b+c@example.com'], ['a', 'a@', '.a@example.com', 'a b@example.com']],
    [
      'cron',
      ['*/5 0-6,22 ? jan MON-fri'],
      ['* * * *', '0 * * * * *', '60 * * * *', '0 0 * * 7', '*/0 * * * *', '5-1 * * * *'],
    ],
    [
      'timezone',
      ['UTC', 'Asia/Kolkata', 'Etc/GMT+5', 'America/Port-au-Prince'],
      ['utc', 'europe/paris', 'PST', '+01:00', 'Mars/Base'],
    ],
  ])('knows the format %s', (name, good, bad) => {
    const accepted = [...good, ...bad].filter((raw) => readAs(format(name), raw).status === 'ok');
    expect(accepted).toEqual(good);
  });
});

describe('refusing', () => {
  it.each([
    [{ type: 'integer', dialect: 'json' }, '1e+06', '1000000'],
    [{ type: 'integer', dialect: 'json' }, '+007', '7'],
    [{ type: 'integer', unit: 's' }, '120s', '120'],
    [{ type: 'integer', unit: 'ms' }, '2 minutes', '120000'],
    [{ type: 'integer', unit: 'percent' }, '80%', '80'],
    [{ type: 'integer', unit: 'millicores' }, '250m', '250'],
    [{ type: 'integer', scale: 'centi' }, '1,37', undefined],
    [mib, '40Gi', '40960'],
    ['integer', ' 5\n', '5'],
    ['integer', '"5"', '5'],
    ['integer', '5.0', '5'],
    ['integer', '1,000', '1000'],
    ['integer', '1_000', '1000'],
    ['integer', '10k', '10000'],
    ['integer', '1.5', undefined],
    ['decimal', '255,0', '255.0'],
    ['decimal', '1,000', undefined],
    [{ type: 'decimal', dialect: 'json' }, '.5', '0.5'],
    [{ type: 'decimal', dialect: 'json' }, '500m', '0.5'],
    [bytes, '4GB', '4G'],
    [bytes, '512mi', '512Mi'],
    [bytes, '1.5 GiB', '1.5Gi'],
    [bytes, '64K', '64k'],
    [nginx, '8Mi', '8m'],
    [nginx, '50MB', '50m'],
    [nginx, '1.5g', '1536m'],
    ['duration', '90d', '2160h'],
    ['duration', '5 min', '5m'],
    ['duration', '30S', '30s'],
    ['duration', 'PT1H30M', '1h30m'],
    ['duration', '30', undefined],
    [prometheus, '1.5h', '1h30m'],
    ['boolean', 'yes', 'true'],
    ['boolean', 'Off', 'false'],
    [{ type: 'boolean', trueValues: ['enabled'], falseValues: ['disabled'] }, 'true', 'enabled'],
    [{ type: 'enum', values: ['on-demand', 'spot'] }, 'OnDemand', 'on-demand'],
    [{ type: 'enum', values: ['earliest', 'latest'] }, 'lastest', 'latest'],
    [{ type: 'enum', values: ['a', 'b'] }, 'c', undefined],
    ['timestamp', '2026-01-31 09:30:00 UTC', '2026-01-31T09:30:00Z'],
    ['timestamp', '2026-02-30T00:00:00Z', undefined],
    [{ type: 'timestamp', dialect: 'unix' }, '1970-01-01T00:01:00Z', '60'],
    [{ type: 'version', dialect: 'semver' }, 'v1.10', '1.10.0'],
    ['json', "{'a': 1,}", '{"a": 1}'],
    [format('cron'), '@daily', '0 0 * * *'],
    [format('cidr'), '10.0.0.1', '10.0.0.1/32'],
    [format('timezone'), 'europe/paris', 'Europe/Paris'],
    [{ type: 'list', trim: false }, 'config, data', 'config,data'],
    [{ type: 'list', items: 'integer' }, '1;2', '1,2'],
    [{ type: 'list', items: 'integer' }, '[1 2]', '1,2'],
    [{ type: 'list', items: 'integer' }, '1,2,', '1,2'],
    [{ type: 'list', unique: true }, 'a,b,a', 'a,b'],
    ['map', 'a:1,b:2', 'a=1,b=2'],
    ['map', 'methods=GET,POST', undefined],
    [{ type: 'map', escape: 'backslash' }, 'methods=GET,POST', 'methods=GET\\,POST'],
    [{ type: 'map', escape: 'csv' }, 'methods=GET,POST', '"methods=GET,POST"'],
    [ttl, 'Never', 'never'],
  ])('%j refuses %j, suggesting %j', (type, raw, suggestion) => {
    const { status, value, findings } = readAs(type, raw);
    expect([status, value]).toEqual(['invalid', undefined]);
    expect(findings.map((found) => [found.code, found.suggestion])).toEqual([
      ['invalid-value', suggestion],
    ]);
  });

  it.each([
    [mib, '42505273344', 'out-of-range', 'looks like a count of bytes'],
    [mib, '0', 'out-of-range', 'below the minimum, 1'],
    ['integer', '9223372036854775808', 'out-of-range', '64 bits'],
    ['decimal', '255,0', 'invalid-value', 'comma'],
    ['map', 'methods=GET,POST', 'invalid-value', '"POST" has no "="'],
    [{ type: 'list', maxItems: 1 }, 'a,b', 'out-of-range', 'maximum is 1'],
    [{ type: 'string', maxLength: 2 }, '😀😀😀', 'out-of-range', 'maximum is 2'],
    [{ type: 'string', pattern: '(a+)+' }, `${'a'.repeat(5000)}b`, 'invalid-value', 'pattern'],
  ])('%j says why', (type, raw, code, words) => {
    expect(readAs(type, raw).findings).toMatchObject([
      { code, severity: 'error', key: 'k', message: expect.stringContaining(words) },
    ]);
  });
});

describe('doubting', () => {
  it.each([
    ['quantity', '1.1n', '0.000000002', undefined],
    ['quantity', '9Ei', '9223372036854775807', undefined],
    ['quantity', 'Gi', '0', undefined],
    [bytes, '3500m', '3.5', '3500Mi'],
    [ranges, '3-1', [], undefined],
    ['flag', 'false', true, undefined],
    ['list', '["a","b"]', ['["a"', '"b"]'], 'a,b'],
  ])('%j accepts %j with a warning', (type, raw, value, suggestion) => {
    const { findings, ...result } = readAs(type, raw);
    expect(result).toMatchObject({ status: 'ok', value });
    expect(findings.map((found) => [found.code, found.suggestion])).toEqual([
      ['suspicious-value', suggestion],
    ]);
  });
});

describe('a suggestion keeps the meaning', () => {
  const oneOf = (...values) => ({ type: 'enum', values });

  it.each([
    [{ type: 'quantity', unit: 'cores' }, '100 m', '100m'],
    ['quantity', '100 m', '100m'],
    [{ type: 'list', items: 'integer' }, '80 443', '80,443'],
    [{ type: 'list', items: 'duration' }, '30 s,1 m', '30s,1m'],
    [{ type: 'string', format: 'timezone' }, 'etc/utc', 'Etc/UTC'],
    [{ type: 'string', format: 'timezone' }, 'us/eastern', 'US/Eastern'],
    [oneOf('SCRAM-SHA-256', 'SCRAM-SHA-512'), 'scram_sha512', 'SCRAM-SHA-512'],
    ['duration', '3.6e+06ms', '1h'],
    [bytes, '1e+06Ki', '1024M'],
    ['map', 'map[a:1 b:2]', 'a=1,b=2'],
    ['map', 'a:1;b:2', 'a=1,b=2'],
    [oneOf('TLSv1.2'), 'TLSv1.1', undefined],
    [oneOf('10'), '1.0', undefined],
    [oneOf('1'), '-1', undefined],
    [oneOf('internal'), 'external', undefined],
  ])('%j %j', (type, raw, suggestion) => {
    expect(readAs(type, raw).findings.map((found) => found.suggestion)).toEqual([suggestion]);
  });
});

describe('limits', () => {
  const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);

  it.each([
    ['digits', 'quantity', '1'.repeat(400), '1'.repeat(401)],
    ['an exponent', 'quantity', '1e400', '1e401'],
    ['a negative exponent', 'decimal', '1e-400', '1e-999999999999'],
    ['elements', 'list', ','.repeat(9999), ','.repeat(10000)],
    ['a range', ranges, '1-10000', '0-9223372036854775807'],
    [
      'ranges together',
      { type: 'list', separator: ';', items: ranges },
      '1-4999;1-4999',
      '1-5000;1-5000',
    ],
    ['a value', 'string', 'é'.repeat(131072), `${'é'.repeat(131072)}a`],
    ['nesting', 'json', nested(64), nested(65)],
  ])('on %s', (_, type, under, over) => {
    expect(readAs(type, under).status).toBe('ok');
    expect(readAs(type, over).findings).toMatchObject([{ code: 'too-large' }]);
  });

  it('takes a long URL, but no endless host name', () => {
    const url = { type: 'string', format: 'url' };
    expect(
      readAs(url, `https://me:${'a'.repeat(5000)}@example.com/${'é'.repeat(5000)}`).status,
    ).toBe('ok');
    expect(readAs(url, `https://${'é'.repeat(5000)}`).status).toBe('invalid');
  });
});
