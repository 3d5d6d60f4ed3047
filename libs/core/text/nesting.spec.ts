import fc from 'fast-check';
import { expect, it } from 'vitest';
import { runs } from '../../../test/support/arbitraries.js';
import { nestsTooDeep } from './nesting.js';

it('counts brackets, but not those in strings', () => {
  const text = fc.string({ unit: fc.constantFrom('[', '{', ']', '"', '\\', 'a') });
  const property = fc.property(
    fc.array(text, { maxLength: 900, size: 'max' }),
    fc.integer({ min: 63, max: 66 }),
    (texts, depth) => {
      let data: unknown = texts;
      for (let level = 1; level < depth; level++)
        data = level % 2 ? [...texts.slice(0, 9), data] : { [texts[0] ?? '']: data };
      expect(nestsTooDeep(JSON.stringify(data))).toBe(depth > 64);
    },
  );
  fc.assert(property, runs(60));
});

it.each([510, 511, 512, 513, 1024])('goes on after %i plain strings in a row', (count) => {
  expect(nestsTooDeep(`[${'"["'.repeat(count)}${'['.repeat(63)}`)).toBe(false);
  expect(nestsTooDeep(`[${'"]",'.repeat(count)}${'['.repeat(64)}`)).toBe(true);
});
