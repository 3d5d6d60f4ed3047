import type { Problem } from './errors.js';
import { isList, isRecord, own, put } from './records.js';
import { nearest } from './text/nearest.js';
import { listed, quote } from './text/text.js';

/** A number or boolean written without quotes. Its source text is kept: `1.10` is not `1.1`. */
export class Unquoted {
  constructor(
    readonly text: string,
    readonly value: number | boolean,
  ) {}
}

const MOST_PROBLEMS = 100;

/** A place in a document or request, which gathers what is wrong with it. */
export class Place {
  constructor(
    readonly path = '',
    readonly problems: Problem[] = [],
  ) {}

  at(step: string | number): Place {
    const suffix = typeof step === 'number' ? `[${step}]` : this.path ? `.${step}` : step;
    return new Place(this.path + suffix, this.problems);
  }

  get full(): boolean {
    return this.problems.length >= MOST_PROBLEMS;
  }

  refuse(message: string): undefined {
    if (!this.full) this.problems.push({ path: this.path, message });
    return undefined;
  }
}

/** Reads one field: its normal form, or undefined after saying what is wrong. */
export type Field<T> = (data: unknown, place: Place) => T | undefined;
export type Fields<T> = { readonly [Name in keyof T]?: Field<NonNullable<T[Name]>> };

const plain = (data: unknown): unknown => (data instanceof Unquoted ? data.value : data);

/** Text. An unquoted number or boolean is taken as written. */
export const text: Field<string> = (data, place) => {
  if (data instanceof Unquoted) return data.text;
  if (typeof data === 'boolean' || Number.isFinite(data)) return String(data);
  if (typeof data !== 'string') return place.refuse('must be text');
  if (data.includes('\0') || /\p{Surrogate}/u.test(data)) {
    return place.refuse('must not hold NUL or half of a surrogate pair');
  }
  return data;
};

export const truth: Field<boolean> = (data, place) => {
  const value = plain(data);
  return typeof value === 'boolean' ? value : place.refuse('must be true or false');
};

export const count: Field<number> = (data, place) => {
  const value = plain(data);
  const whole = typeof value === 'number' && Number.isSafeInteger(value) && value >= 0;
  return whole ? value : place.refuse('must be a whole number, 0 or more');
};

/** Narrows a field. `fault` says what is wrong with a value, if anything. */
export function checked<T>(field: Field<T>, fault: (value: T) => string | false): Field<T> {
  return (data, place) => {
    const value = field(data, place);
    const message = value !== undefined && fault(value);
    return message ? place.refuse(message) : value;
  };
}

export const word = checked(text, (value) => value === '' && 'must not be empty');

export function oneOf<const T extends string>(choices: readonly T[]): Field<T> {
  return (data, place) =>
    choices.find((choice) => choice === data) ??
    place.refuse(
      `must be ${listed(choices)}${typeof data === 'string' ? hint(data, choices) : ''}`,
    );
}

export function listOf<T>(field: Field<T>): Field<readonly T[]> {
  return (data, place) => {
    if (!isList(data)) return place.refuse('must be a list');
    const items = data.map((item, index) =>
      place.full ? undefined : field(item, place.at(index)),
    );
    return items.every((item) => item !== undefined) ? items : undefined;
  };
}

/** A list with at least one element and no repeats. */
export function setOf<T extends string>(field: Field<T>): Field<readonly T[]> {
  return checked(listOf(field), (items) => {
    const seen = new Set<T>();
    const repeat = items.find((item) => seen.size === seen.add(item).size);
    if (repeat !== undefined) return `lists ${quote(repeat)} twice`;
    return items.length === 0 && 'must not be empty';
  });
}

export function mapOf<T>(name: Field<string>, field: Field<T>): Field<Record<string, T>> {
  return (data, place) => {
    if (!isRecord(data)) return place.refuse('must be a map');
    const map: Record<string, T> = {};
    for (const key of Object.keys(data)) {
      if (place.full) break;
      const at = place.at(key);
      const value = name(key, at) === undefined ? undefined : field(data[key], at);
      if (value !== undefined) put(map, key, value);
    }
    return map;
  };
}

/** The fields that `data` sets. A null is no value; any other name is a problem. */
export function readFields<T>(
  data: Readonly<Record<string, unknown>>,
  fields: Fields<T>,
  place: Place,
  unknown = 'is not a known field',
): Partial<T> {
  const table = fields as Readonly<Record<string, Field<unknown>>>;
  const result: Record<string, unknown> = {};
  for (const name of Object.keys(data)) {
    if (place.full) break;
    const field = own(table, name);
    if (!field) place.at(name).refuse(unknown + hint(name, Object.keys(table)));
    else if (data[name] !== null && data[name] !== undefined) {
      const value = field(data[name], place.at(name));
      if (value !== undefined) result[name] = value;
    }
  }
  return result as Partial<T>;
}

function hint(name: string, choices: readonly string[]): string {
  const near = nearest(name, choices);
  return near === undefined ? '' : `; did you mean ${near}?`;
}
