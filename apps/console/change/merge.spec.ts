import fc from 'fast-check';
import { expect, test } from 'vitest';
import { merge } from './merge.js';

const lines = (letters: string) => letters.split('').join('\n');

test.each([
  ['edits far apart', 'Abcde', 'abcdE', 'AbcdE'],
  ['a removal and an insertion', 'acde', 'abcdXe', 'acdXe'],
  ['the same edit twice', 'aXcdE', 'aXcde', 'aXcdE'],
  ['two edits of one line', 'aXcde', 'aYcde', undefined],
  ['edits of neighbouring lines', 'aXcde', 'abYde', undefined],
  ['two insertions at one place', 'abcdeX', 'abcdeY', undefined],
  ['an edit within a removal', 'ae', 'abXde', undefined],
])('%s', (_, mine, theirs, merged) => {
  expect(merge(lines('abcde'), lines(mine), lines(theirs))).toBe(merged && lines(merged));
});

test('a change merged with none, or with itself, is that change', () => {
  const text = fc.stringMatching(/^[a-d]{0,12}$/).map(lines);
  fc.assert(
    fc.property(text, text, (base, changed) => {
      expect(merge(base, changed, base)).toBe(changed);
      expect(merge(base, base, changed)).toBe(changed);
      expect(merge(base, changed, changed)).toBe(changed);
    }),
    { seed: 1, numRuns: 500 },
  );
});
