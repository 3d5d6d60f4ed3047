import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { head, objectsOf } from '../../../test/support/manifests.js';
import { applyEdits } from '../objects/edit.js';
import { Manifest } from './manifest.js';
import { Rewrite } from './rewrite.js';

const specOf = (text) => objectsOf(`${head()}spec:${text}`)[0]?.spec;
function faultsOf(text, options?) {
  const manifest = new Manifest(text, options);
  const objects = [...manifest.objects()].length;
  return {
    objects,
    faults: manifest.faults.map(({ code, line, severity }) => `${line} ${severity} ${code}`),
  };
}

describe('reading as kubectl does', () => {
  it.each([
    ['y', true],
    ['On', true],
    ['oN', 'oN'],
    ['0755', 493],
    ['0o17', 15],
    ['089', 89],
    ['1_000', 1000],
    ['1.10', 1.1],
    ['1:30', '1:30'],
    ['2024-01-01', '2024-01-01'],
    ['12e4567', '12e4567'],
    ['e3', 'e3'],
    ['~', null],
    ['!!str 1', '1'],
  ])('%s is %j', (text, value) => {
    expect(specOf(` ${text}`)).toBe(value);
  });

  it('lets the last duplicate win, a later merge too, and the first of several merged maps', () => {
    expect(specOf(' { a: 1, a: 2 }')).toEqual({ a: 2 });
    expect(specOf(' { a: 1, <<: [{ a: 2 }, { a: 3, b: 3 }] }')).toEqual({ a: 2, b: 3 });
  });

  it('takes the short indentation and cramped comments that kubectl takes', () => {
    expect(specOf(`\n  a: [\n  "x",#why\n  ]\n  b: '{\n"c": 1}'\n  d: e`)).toEqual({
      a: ['x'],
      b: '{ "c": 1}',
      d: 'e',
    });
  });

  it.each(['---\n\uFEFF', '\uFEFF---\n', '---# next\n', '...\n%YAML 1.1\n---\n'])(
    'reads the document after %j',
    (between) => {
      expect(faultsOf(head() + between + head())).toEqual({ objects: 2, faults: [] });
    },
  );

  it('finds objects in Lists, typed lists, arrays and rows of JSON values', () => {
    const node = { apiVersion: 'v1', kind: 'Node' };
    const list = (kind, ...items) => ({ apiVersion: 'v1', kind, items });
    const text = [list('List', node, list('NodeList', {})), [node], node]
      .map((data) => JSON.stringify(data))
      .join('\n');
    expect(objectsOf(text)).toEqual([node, node, node, node]);
    expect(objectsOf(`${JSON.stringify(node)}\n---\n${head()}`)).toHaveLength(2);
  });
});

describe('bad input', () => {
  it.each([
    ['data that is no manifest', 'replicas: 3\n---\n- a\n---\n# nothing\n', 0, []],
    [
      'a broken document among good ones',
      `${head()}---\na: b\n c: d\n---\n${head()}`,
      2,
      ['7 error malformed'],
    ],
    ['an open quote', `${head()}  x: "a\nspec: {}\nstatus: {}\n`, 0, ['6 error malformed']],
    ['broken JSON', '{\n"kind": "Pod",\n"a": [1}\n}', 0, ['3 error malformed']],
    [
      'a Helm action as a value',
      head('Pod', 'v1', '{{ .Release.Name }}'),
      0,
      ['4 error unrendered-template'],
    ],
    [
      'a Helm action as a line',
      `{{- if .Values.on }}\n${head()}{{- end }}\n---\n{{ include "x" . }}`,
      0,
      [expect.stringContaining('unrendered-template')],
    ],
    [
      'an action that wraps the file',
      `{{ if .On }}\n# why\n${head()}{{ end }}`,
      0,
      ['3 error unrendered-template'],
    ],
    [
      'an action above a field',
      `${head()}spec:\n  {{ if .On }}\n  a: b`,
      0,
      ['7 error unrendered-template'],
    ],
    [
      'an action after a quoted key',
      `${head()}  "a": {{ .A }}`,
      0,
      ['5 error unrendered-template'],
    ],
    [
      'a fault beside an alert template',
      `${head()}  a: "{{ $labels.job }}"\n b: c`,
      0,
      ['6 error malformed'],
    ],
    ['an alias inside its own anchor', 'a: &a [*a]', 0, ['1 error malformed']],
    ['settings in JSON with comments', '{\n  // a: b\n  "c": 1 /* d: e */\n  "f": 2 }', 0, []],
    ['deep nesting', `a: ${'['.repeat(10_000)}`, 0, ['1 error malformed']],
  ])('%s', (_, text, objects, faults) => {
    expect(faultsOf(text)).toEqual({ objects, faults });
  });

  it('passes over prose in a file of another type, but not a broken manifest', () => {
    const faults = (text) => faultsOf(text, { anyText: true }).faults;
    expect(faults('FROM node\nRUN a: b: c')).toEqual([]);
    expect(faults(`Run it so:\n\n\`\`\`yaml\n${head()}\`\`\`\n`)).toEqual([]);
    expect(faults(`${head()} a: b`)).toEqual(['5 error malformed']);
  });

  it('only warns of a template that was found in a folder', () => {
    expect(faultsOf(head('Pod', 'v1', '{{ .Values.a }}'), { incidental: true }).faults).toEqual([
      '4 warning unrendered-template',
    ]);
  });

  it.each(['!hunter2!x', '!hunter2^'])('does not quote the would-be tag %s', (password) => {
    const manifest = new Manifest(`${head()}password: ${password}`);
    expect([...manifest.objects()]).toEqual([]);
    expect(JSON.stringify(manifest.faults)).not.toContain('hunter2');
  });

  it('refuses aliases that multiply', () => {
    const levels = Array.from(
      { length: 30 },
      (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}, *a${n}]`,
    );
    expect(faultsOf(`${head()}a0: &a0 x\n${levels.join('\n')}`).faults).toEqual([
      expect.stringContaining('malformed'),
    ]);
  });

  it('never throws, whatever the text', () => {
    const pieces = fc.constantFrom(
      ...'{}[],:"\'#|>&*!?-\n\t '.split(''),
      'a',
      ': ',
      '\n  ',
      '<<',
      '\n---\n',
      '&a ',
      '*a',
      '1',
      head(),
    );
    fc.assert(
      fc.property(fc.string({ unit: pieces, maxLength: 30 }), (text) => {
        expect(() => faultsOf(text)).not.toThrow();
      }),
      { seed: 1, numRuns: 2_000 },
    );
  });
});

describe('editing', () => {
  const text = fc.oneof(
    fc.string({ unit: 'grapheme', maxLength: 6 }),
    fc.constantFrom('on', '1.10', 'a: b', "it's #1", 'a\nb\n', '\u0085', ''),
  );
  const value = fc.oneof(
    text,
    fc.integer(),
    fc.constant(null),
    fc.array(fc.nat(), { maxLength: 3 }),
  );
  const change = fc.record({
    value,
    op: fc.constantFrom('keep', 'set', 'rename', 'add', 'remove'),
    to: text,
  });
  const layouts = [
    (data) => stringify(data, { version: '1.1', nullStr: '' }),
    (data) => stringify(data, { version: '1.1', indentSeq: false }).replaceAll('\n', '\r\n'),
    (data) => `---\n${stringify(data, { version: '1.1', collectionStyle: 'flow' })}`,
    (data) => JSON.stringify(data),
    (data) => JSON.stringify(data, null, '\t'),
  ];

  it('makes any edits to a map, in any layout', () => {
    fc.assert(
      fc.property(
        fc.array(change, { minLength: 1, maxLength: 5 }),
        fc.constantFrom(...layouts),
        (changes, layout) => {
          fc.pre(changes.some(({ op }) => op !== 'remove'));
          const labels = Object.fromEntries(changes.map((each, n) => [`k${n}`, each.value]));
          const manifest = new Manifest(layout({ metadata: { labels, name: 'web' } }));
          const [document] = manifest.documents();
          const edits = changes
            .map(({ op, to }, n) => ({
              op,
              path: ['metadata', 'labels', `k${n}`],
              key: `new${n}`,
              value: to,
            }))
            .filter(({ op }) => op !== 'keep');
          const rewrite = new Rewrite(manifest);
          expect(rewrite.edit(document, edits), manifest.text).toBe(true);
          const [after] = new Manifest(rewrite.text).documents();
          expect(after.value).toEqual(applyEdits(document.value, edits));
        },
      ),
      { seed: 1, numRuns: 1_000 },
    );
  });
});
