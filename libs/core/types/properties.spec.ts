import fc from 'fast-check';
import { expect, it } from 'vitest';
import { anyRaw, anyType, runs } from '../../../test/support/arbitraries.js';
import { declaring } from '../../../test/support/core.js';
import { encode, interpret, TYPE_NAMES } from '../index.js';

const read = (snapshot, k) =>
  interpret(snapshot, { metadata: { k }, include: ['display', 'number'] });
const raws = fc.array(anyRaw, { minLength: 40, maxLength: 40 });

it('gives a value or an error for any string, and suggests only what it accepts', () => {
  const property = fc.property(anyType, raws, (type, texts) => {
    const snapshot = declaring(type);
    for (const raw of texts) {
      const { valid, values, findings } = read(snapshot, raw);
      expect(valid).toBe('value' in values.k);
      const suggestions = findings.flatMap(({ suggestion }) => suggestion ?? []);
      expect(suggestions.filter((fix) => !read(snapshot, fix).valid)).toEqual([]);
    }
  });
  fc.assert(property, runs(400));
});

it('reads back what it encodes, for every type and option', () => {
  const encoded = new Set();
  const property = fc.property(anyType, raws, (type, texts) => {
    const snapshot = declaring(type);
    const values = texts.map((raw) => read(snapshot, raw).values.k.value);
    for (const value of values.filter((one) => one !== undefined)) {
      const { valid, metadata } = encode(snapshot, { values: { k: value } });
      // Only a container can read a value that it cannot write: `[""]`, a range's end, a shadowed member.
      expect(valid || ['list', 'map', 'union'].includes(type.type)).toBe(true);
      expect(read(snapshot, metadata.k ?? null).values.k.value).toEqual(valid ? value : undefined);
      if (valid) encoded.add(type.type);
    }
  });
  fc.assert(property, runs(600));
  expect(encoded).toEqual(new Set(TYPE_NAMES));
});

it('never writes a list or map that reads as another', () => {
  const value = fc.oneof(
    fc.array(anyRaw, { maxLength: 3 }),
    fc.dictionary(anyRaw, anyRaw, { maxKeys: 3, noNullPrototype: true }),
  );
  const texts = anyType.filter(({ type, items }) => (type === 'list' || type === 'map') && !items);
  const property = fc.property(texts, fc.array(value, { minLength: 20 }), (type, values) => {
    const snapshot = declaring(type);
    for (const k of values) {
      const { valid, metadata } = encode(snapshot, { values: { k } });
      expect(read(snapshot, metadata.k ?? null).values.k.value).toEqual(valid ? k : undefined);
    }
  });
  fc.assert(property, runs(100));
});
