import fc from 'fast-check';
import { expect, it } from 'vitest';
import { runs } from '../../../test/support/arbitraries.js';
import { LayeredMap } from './layered-map.js';

it('is a map of which every version stays as it was', () => {
  const change = fc.tuple(fc.nat(40).map(String), fc.option(fc.nat(), { nil: undefined }));
  const property = fc.property(
    fc.array(fc.array(change, { maxLength: 3 }), { minLength: 60 }),
    (steps) => {
      const versions = [{ layered: new LayeredMap<number>(), plain: new Map() }];
      for (const step of steps) {
        const { layered, plain } = versions.at(-1)!;
        versions.push({
          layered: layered.with(new Map(step)),
          plain: new Map([...plain, ...step]),
        });
      }
      const sorted = (values) =>
        [...values].filter((value) => value !== undefined).sort((a, b) => a - b);
      for (const { layered, plain } of versions) {
        expect([...plain.keys()].map((key) => layered.get(key))).toEqual([...plain.values()]);
        expect(sorted(layered.values())).toEqual(sorted(plain.values()));
      }
    },
  );
  fc.assert(property, runs(20));
});
