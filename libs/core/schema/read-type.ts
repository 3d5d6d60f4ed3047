import { oneOf, readFields, type Field, type Fields, type Place } from '../fields.js';
import { LIMITS } from '../limits.js';
import { isRecord } from '../records.js';
import { OptionError, type TypeSpec } from '../types/spec.js';
import { compileType, TYPE_NAMES, TYPES } from '../types/table.js';

const typeName = oneOf(TYPE_NAMES);

/** `integer` is short for `{ type: integer }`. */
export function expanded(
  data: unknown,
  place: Place,
): Readonly<Record<string, unknown>> | undefined {
  if (typeof data === 'string') return typeName(data, place) && { type: data };
  return isRecord(data) ? data : place.refuse('must be the name of a type, or a map with a type');
}

/** Reads a type with its options, and the `others` that may stand beside them. */
export function readTyped<T>(
  data: Readonly<Record<string, unknown>>,
  others: Fields<T>,
  place: Place,
  depth = 1,
): (TypeSpec & Partial<T>) | undefined {
  const type = typeName(data['type'], place.at('type'));
  if (type === undefined) return undefined;
  const nested: Field<TypeSpec> = (inner, at) => {
    if (depth >= LIMITS.typeDepth) return at.refuse(`nests types deeper than ${LIMITS.typeDepth}`);
    const record = expanded(inner, at);
    return record && readTyped(record, {}, at, depth + 1);
  };
  const options: Fields<TypeSpec> = { type: typeName, ...TYPES[type].options(nested) };
  const known = place.problems.length;
  const fields = { ...options, ...others } as Fields<TypeSpec & T>;
  const result = { type, ...readFields(data, fields, place, `is not an option of ${type}`) };
  if (place.problems.length > known || place.full) return undefined;
  try {
    compileType(without(result, others));
    return result;
  } catch (error) {
    if (!(error instanceof OptionError)) throw error;
    return place.at(error.option).refuse(error.message);
  }
}

/** The type and its options alone. */
export function without(declaration: object, others: object): TypeSpec {
  const entries = Object.entries(declaration).filter(([name]) => !Object.hasOwn(others, name));
  return Object.fromEntries(entries) as unknown as TypeSpec;
}
