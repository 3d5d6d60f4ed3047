import { describe, expect, it } from 'vitest';
import { documentOf } from '../../../test/support/core.js';
import { formatDocument, overlay, overridesOf, parseSchemaText, readDocument } from '../index.js';

const YAML = `namespace: acme.io
keys:
  replicas: integer
  release: { type: version, min: 1.10, examples: [1.20] }
  big: { type: integer, max: 9223372036854775807 }
  mode: { type: enum, values: [on, 010, true], required: true }
  type: { type: list, items: { type: union, anyOf: [duration, flag] } }
  old: { renamedTo: replicas }
`;

const NORMAL = {
  namespace: 'acme.io',
  keys: {
    replicas: { type: 'integer' },
    release: { type: 'version', min: '1.10', examples: ['1.20'] },
    big: { type: 'integer', max: '9223372036854775807' },
    mode: { type: 'enum', values: ['on', '010', 'true'], required: true },
    type: {
      type: 'list',
      items: { type: 'union', anyOf: [{ type: 'duration' }, { type: 'flag' }] },
    },
    old: { renamedTo: 'replicas', stage: 'dual' },
  },
};

function problems(work) {
  try {
    work();
    return [];
  } catch (error) {
    return error.errors.map(({ path, message }) => `${path}: ${message}`);
  }
}

describe('text', () => {
  const utf16 = Buffer.from(`\ufeff${YAML}`, 'utf16le');

  it.each([
    ['as typed', YAML],
    ['with CRLF', YAML.replaceAll('\n', '\r\n')],
    ['with a byte-order mark', Buffer.from(`\ufeff${YAML}`)],
    ['as UTF-16', utf16],
    ['as big-endian UTF-16', Buffer.from(utf16).swap16()],
    ['among empty documents', `---\n# nothing\n---\n${YAML}---\n`],
    ['as we format it', formatDocument(NORMAL)],
  ])('gives one normal form %s', (_, input) => {
    expect(parseSchemaText(input, 'yaml').map((data) => readDocument(data))).toEqual([NORMAL]);
  });

  it('takes JSON numbers by their source text', () => {
    const [data] = parseSchemaText(
      '{"keys": {"v": {"type": "version", "min": 1.10}}, "version": 3}',
      'json',
    );
    expect(readDocument(data, { namespace: 'a' })).toEqual({
      namespace: 'a',
      keys: { v: { type: 'version', min: '1.10' } },
    });
  });

  it('follows anchors and merges', () => {
    const { keys } = documentOf(
      'namespace: a\nkeys:\n  x: &x { type: integer, min: 1 }\n  y: { <<: *x, min: 2 }',
    );
    expect(keys.y).toEqual({ type: 'integer', min: '2' });
  });

  const bomb = Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`);

  it.each([
    ['a: 1\na: 2', 'yaml', 'line 2, column 1: duplicated'],
    ['a: [1', 'yaml', 'line 1'],
    ['keys:\n  *: string', 'yaml', 'line 2'],
    [`a0: &a0 [x]\n${bomb.join('\n')}`, 'yaml', 'aliases expand to too much'],
    ['a: &a [*a]', 'yaml', 'nests deeper than 64'],
    ['['.repeat(100_000), 'yaml', 'nests deeper than 64'],
    ['['.repeat(65) + ']'.repeat(65), 'json', 'nests deeper than 64'],
    ['{\n"a": }', 'json', 'line 2, column 6'],
    ['{"keys": {"__proto__": {"type": "flag"}}}', 'json', '__proto__'],
    [Buffer.from('owner: Andr\xe9', 'latin1'), 'yaml', 'not UTF-8'],
  ])('refuses case %#', (input, format, words) => {
    expect(problems(() => parseSchemaText(input, format))).toEqual([
      expect.stringContaining(words),
    ]);
  });
});

describe('a document', () => {
  const deep = (depth) => (depth === 1 ? 'string' : { type: 'list', items: deep(depth - 1) });
  const many = (count, name) =>
    Object.fromEntries(Array.from({ length: count }, (_, n) => [name(n), 'flag']));

  it.each([
    [{ k: 'int' }, 'keys.k: must be string, enum'],
    [{ k: {} }, 'keys.k.type: is required'],
    [{ k: { type: 'boolean', min: 1 } }, 'keys.k.min: is not an option of boolean'],
    [{ k: { type: 'flag', descripton: '' } }, 'did you mean description?'],
    [{ k: { type: 'integer', unit: 'mib' } }, 'keys.k.unit: is spelled MiB'],
    [{ k: { type: 'integer', min: 2, max: 1 } }, 'keys.k.min: is greater than max'],
    [{ k: { type: 'integer', max: '1Gi' } }, 'keys.k.max: is not an integer'],
    [{ k: { type: 'integer', max: 5, default: 6 } }, 'keys.k.default: "6" is above the maximum'],
    [{ k: { type: 'duration', examples: ['1s', '1d'] } }, 'keys.k.examples[1]:'],
    [{ k: 'enum' }, 'keys.k.values: is required'],
    [{ k: { type: 'string', pattern: '(?=a)' } }, 'keys.k.pattern: is not RE2'],
    [{ k: { type: 'string', pattern: 'a'.repeat(1025) } }, 'keys.k.pattern: is over 1024 bytes'],
    [{ k: { type: 'list', items: { type: 'flag', required: true } } }, 'keys.k.items.required:'],
    [{ k: { type: 'list', rangeSeparator: '-' } }, 'keys.k.rangeSeparator: needs items'],
    [{ k: { type: 'union', anyOf: Array(17).fill('flag') } }, 'more than 16 members'],
    [{ k: deep(5) }, 'deeper than 4'],
    [{ k: { type: 'flag', description: 'a\0' } }, 'keys.k.description: must not hold NUL'],
    [{ k: { type: 'flag', stage: 'retired' } }, 'keys.k.note:'],
    [{ k: { type: 'flag', aliases: ['j'] }, j: 'flag' }, 'keys.k.aliases: j already names a key'],
    [{ 'k*': { type: 'flag', required: true } }, 'does not apply to a pattern'],
    [{ 'acme.io/k': 'flag' }, 'write it as k'],
    [{ 'a b': 'flag' }, 'keys.a b: must be letters'],
    [many(5001, (n) => `k${n}`), 'more than 5,000 keys'],
    [many(201, (n) => `k${n}*`), 'more than 200 patterns'],
  ])('is refused in case %#, with its path', (keys, words) => {
    expect(problems(() => readDocument({ namespace: 'acme.io', keys }))).toEqual([
      expect.stringContaining(words),
    ]);
  });

  it('may reach each limit', () => {
    const keys = { ...many(4799, (n) => `k${n}`), ...many(200, (n) => `p${n}*`), deep: deep(4) };
    expect(Object.keys(readDocument({ namespace: 'a', keys }).keys)).toHaveLength(5000);
  });

  it('has all its problems told at once', () => {
    const data = { namespace: 'Acme', colour: 1, keys: { a: 'x', b: 'y' } };
    expect(problems(() => readDocument(data))).toHaveLength(4);
  });

  it('keeps its overrides over a newer catalog', () => {
    const catalog = (keys) => documentOf({ namespace: 'a.io', description: 'Bundled.', keys });
    const [old, newer] = [
      catalog({ x: 'string', y: 'string' }),
      catalog({ x: 'string', y: 'flag', z: 'flag' }),
    ];
    const effective = overlay(
      old,
      documentOf({ namespace: 'a.io', extends: 'catalog', keys: { x: 'integer' } }),
    );
    expect(overlay(newer, overridesOf(old, effective))).toEqual({
      ...catalog({ x: 'integer', y: 'flag', z: 'flag' }),
      extends: 'catalog',
    });
  });
});
