import { expect, it } from 'vitest';
import { declaring } from '../../../test/support/core.js';
import { diffDocuments } from '../index.js';

const change = (before, after) => diffDocuments(declaring(before), declaring(after), 'global')[0];

it('gives an example past a long bound', () => {
  const { example } = change(
    { type: 'string', maxLength: 9000 },
    { type: 'string', maxLength: 8000 },
  );
  expect(example.length).toBeGreaterThan(8000);
});

it('judges lists of lists whose examples would be too long to build', () => {
  const items = {
    type: 'list',
    separator: ';',
    maxItems: 4000,
    items: { type: 'string', minLength: 4000 },
  };
  const [before, after] = [4000, 3999].map((maxItems) => ({ type: 'list', items, maxItems }));
  expect(change(before, after)).toMatchObject({
    breaking: true,
    reason: 'maxItems changed from 4000 to 3999',
  });
});
