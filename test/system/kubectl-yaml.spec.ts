import { describe, expect, it } from 'vitest';
import { run } from '../support/cli.js';
import { head, objectsOf } from '../support/manifests.js';

const WORDS =
  'y Y yes Yes YES yEs n N no No NO on On ON oN off Off OFF true True TRUE tRUE false t f ~ null Null NULL nULL nil none NaN inf .Nan .iNf = <<a';
const NUMBERS =
  `0 00 007 089 0755 0o17 0O17 0o8 0x1F 0X1f 0x 0xG 0x_1 0b11 0B11 0b2 0b-1 1_000 1__0 1_ _1 0_8 1.10 1. .5 . .. .5_0 ._5 .5_ 1._5 1.2.3 1,000
  1e3 1E3 1e+06 1e-7 1.e3 .e3 e3 1e 1e_3 12e4567 1e308 1e309 1e-400 0x1p3 1:30 190:20:30 1/2 50% 8Gi 250m 1d 1f 12345e6 1234567a
  9223372036854775807 9223372036854775808 18446744073709551616 0xFFFFFFFFFFFFFFFF 0x10000000000000000 0x8000000000000000 02000000000000000000000
  20240101.12345678 2024-01-01 2024-01-01T10:00:00Z 2024-1-1 ١٢٣`.split(/\s+/);
const WRITTEN = [
  '"1"',
  "'on'",
  '!!str 1',
  '!!int "1"',
  '!!float 1',
  '!!bool "yes"',
  '!custom 1',
  '|\n      1',
  '>-\n      on',
  '',
  '1 # a',
  '1#a',
  '1 000',
];
const SCALARS = [
  ...WORDS.split(' '),
  ...NUMBERS.flatMap((text) => [text, `-${text}`, `+${text}`]),
  ...WRITTEN,
];

/** The same `spec`, as we read it and as kubectl does. */
async function readBoth(spec: string) {
  const input = `${head('Widget', 'example.com/v1')}spec:\n${spec}\n`;
  const { stdout, stderr } = await run(
    'kubectl',
    ['label', '--local', '-f', '-', 'a=b', '-o', 'json'],
    { input },
  );
  if (stderr) throw new Error(stderr);
  // Through JSON, which has one zero.
  const plain = (data: unknown) => JSON.parse(JSON.stringify(data));
  return { ours: plain(objectsOf(input)[0].spec), theirs: plain(JSON.parse(stdout).spec) };
}

describe('YAML means to us what it means to kubectl', () => {
  it.each([
    ['awkward scalars', SCALARS.map((text) => `  ${JSON.stringify(text)}: ${text}`).join('\n')],
    [
      'keys that are no strings',
      '  { on: a, No: b, 0x10: c, 1.10: d, 1_0: e, 2024-01-01: f, "off": g }',
    ],
    ['duplicates', '  a: 1\n  a: 2\n  b: { c: 1 }\n  b: { d: 1 }'],
    [
      'merges',
      '  a: &a { p: 1, q: 1 }\n  b: &b { <<: *a, q: 2 }\n  c: { q: 3, <<: *b }\n  d: { <<: [*b, *a] }\n  e: { "<<": *a }',
    ],
    ['an anchor that is defined again', '  a: &x 1\n  b: *x\n  c: &x 2\n  d: *x'],
    ['short indentation', `  a: [\n  "b",#c\n]\n  d: '{\n"e": 1\n\n  }'\n  f: "g\\\n  h"#i`],
  ])('%s', async (_, spec) => {
    const { ours, theirs } = await readBoth(spec);
    expect(ours).toEqual(theirs);
  });
});
