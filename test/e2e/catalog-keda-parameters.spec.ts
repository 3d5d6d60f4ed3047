import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { bundledCatalog } from '#bundled';
import { resolveKey, Snapshot } from '#core';
import { hasReference, REFERENCE } from '../support/reference.js';

const snapshot = Snapshot.of(bundledCatalog());
const { scalers } = hasReference
  ? JSON.parse(readFileSync(join(REFERENCE, 'keda/keda-parameter-types.json'), 'utf8'))
  : { scalers: [] };

/** What a declaration must say, for each shape of Go field. */
const TYPES = {
  // A scaler may parse a plain string further in its own code, so any type can fit one.
  string: ({ enum: values }) => (values ? { type: 'enum', values } : {}),
  int: () => ({ type: 'integer', dialect: 'json' }),
  uint32: () => ({ type: 'integer', dialect: 'json', min: '0', max: '4294967295' }),
  float: () => ({ type: 'decimal', dialect: 'json' }),
  bool: () => ({ type: 'boolean' }),
  duration: () => ({ type: 'duration', bareUnit: 'ms', min: expect.any(String) }),
  'string-list': ({ enum: values, exclusiveSet }) => ({
    type: 'list',
    items: values ? { type: 'enum', values } : { type: 'string' },
    ...(exclusiveSet && { exclusive: exclusiveSet }),
  }),
  'int-range-list': ({ rangeSeparator }) => ({
    type: 'list',
    items: { type: 'integer', dialect: 'json' },
    rangeSeparator,
  }),
  // The `query.*` of sumologic is a family of plain keys, gathered into a map.
  'string-map': ({ names }) =>
    names[0].endsWith('*') ? { type: 'string' } : { type: 'map', dialect: 'strict' },
};

const from = (source) => (parameter) => parameter.order.includes(source);
const envNames = ({ names }) => names.map((name) => `${name}FromEnv`);

/** What the map alone can tell about a parameter. */
function expectedUse(parameter) {
  const mapDecides = !from('authParams')(parameter);
  const optional = parameter.optional || parameter.deprecated || 'default' in parameter;
  return {
    key: parameter.names[0],
    default: mapDecides ? parameter.default : undefined,
    required: mapDecides && !optional,
    satisfiedBy: from('resolvedEnv')(parameter) ? envNames(parameter) : undefined,
    separator: parameter.separator ?? ',',
    stage: (parameter.deprecated && 'retired') ?? (parameter.deprecatedAnnounce && 'deprecated'),
  };
}

describe.skipIf(!hasReference)("the catalog, beside KEDA's Go structs", () => {
  it('is compared with all 76 scalers', () => {
    expect(scalers).toHaveLength(76);
  });

  describe.each(scalers)('$type', ({ type, parameters }) => {
    const namespace = `${type}.triggers.keda.sh`;
    const keys = snapshot.document(namespace)?.keys ?? {};
    const inMap = parameters.filter(from('triggerMetadata'));

    it('knows every name', () => {
      const names = [
        ...inMap.flatMap((parameter) => parameter.names),
        ...parameters.filter(from('resolvedEnv')).flatMap(envNames),
      ];
      expect(
        names.filter((name) => !keys[name] && !resolveKey(snapshot, name, [namespace])),
      ).toEqual([]);
    });

    it('has the same types, defaults and required keys', () => {
      for (const parameter of inMap) {
        const key = parameter.names[0];
        const declared = keys[key]!;
        expect({ key, ...declared }).toMatchObject({ key, ...TYPES[parameter.shape](parameter) });
        expect({
          key,
          default: declared.default,
          required: declared.required ?? false,
          satisfiedBy: declared.satisfiedBy,
          separator: declared.separator ?? ',',
          stage: declared.stage,
        }).toEqual(expectedUse(parameter));
      }
    });
  });
});
