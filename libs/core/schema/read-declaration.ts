import { checked, listOf, mapOf, oneOf, readFields, setOf, text, truth, word } from '../fields.js';
import type { Field, Fields, Place } from '../fields.js';
import { LIMITS } from '../limits.js';
import { exceedsBytes, quote } from '../text/text.js';
import type { TypeSpec } from '../types/spec.js';
import { compileType } from '../types/table.js';
import { CARRIERS, STAGES, type Declaration, type KeyFields } from './document.js';
import { isNamespaceName, isPattern, isPrefixed, splitKey } from './names.js';
import { expanded, readTyped, without } from './read-type.js';

/** Wider than a label's name, since trigger keys have no syntax of their own. */
const NAME = /^(?!__proto__$)[\w*][-\w.*]{0,252}$/;

export const entryName: Field<string> = checked(text, (key) => {
  const [prefix, name] = splitKey(key);
  if (prefix !== undefined && !isNamespaceName(prefix.replaceAll('*', 'x'))) {
    return 'has a prefix that is not a lowercase DNS subdomain';
  }
  return !NAME.test(name) && 'must be letters, digits, "-", "_" and ".", after an optional prefix';
});

const exactName = checked(entryName, (name) => isPattern(name) && 'cannot be a pattern');
const alias = checked(exactName, (name) => isPrefixed(name) && 'cannot have a prefix');
const raw = checked(text, (value) => exceedsBytes(value, LIMITS.valueBytes) && 'is over 256 KiB');

/** An empty list says nothing. */
function some<T extends string>(field: Field<T>): Field<readonly T[]> {
  const set = setOf(field);
  return (data, place) => (Array.isArray(data) && data.length === 0 ? undefined : set(data, place));
}

const KEY_FIELDS: Required<Fields<KeyFields>> = {
  description: text,
  examples: listOf(raw),
  default: raw,
  required: truth,
  satisfiedBy: some(exactName),
  aliases: some(alias),
  carriers: some(oneOf(CARRIERS)),
  kinds: some(word),
  sensitive: truth,
  renamedTo: exactName,
  stage: oneOf(STAGES),
  note: text,
  valueMap: checked(mapOf(raw, raw), (map) => Object.keys(map).length === 0 && 'must not be empty'),
};

export function typeSpecOf(declaration: Declaration): TypeSpec | undefined {
  return declaration.type && without(declaration, KEY_FIELDS);
}

export const declaration: Field<Declaration> = (data, place) => {
  const record = expanded(data, place);
  if (!record) return undefined;
  const known = place.problems.length;
  const read: Declaration | undefined =
    'type' in record
      ? readTyped(record, KEY_FIELDS, place)
      : readFields(record, KEY_FIELDS, place, 'is not a field of a key that has no type');
  if (!read || place.problems.length > known) return undefined;
  checkRename(read, place);
  checkValues(read, place);
  if (!read.type && !read.renamedTo && !read.stage && read.required === undefined) {
    place.at('type').refuse('is required');
  }
  return read.renamedTo && !read.stage ? { ...read, stage: 'dual' } : read;
};

function checkRename({ renamedTo, stage, note, valueMap }: Declaration, place: Place): void {
  if (renamedTo !== undefined) return;
  if (valueMap) place.at('valueMap').refuse('needs renamedTo');
  if (stage === 'dual') place.at('stage').refuse('can be dual only with renamedTo');
  else if (stage && !note)
    place.at('note').refuse(`must say why a key is ${stage} with no successor`);
}

function checkValues(read: Declaration, place: Place): void {
  if (read.default === undefined && !read.examples) return;
  const spec = typeSpecOf(read);
  const type = spec && compileType(spec);
  const check = (value: string, at: Place): void => {
    const reading = type?.read(value);
    if (reading?.ok === false) at.refuse(`${quote(reading.element ?? value)} ${reading.reason}`);
  };
  if (read.default !== undefined) check(read.default, place.at('default'));
  read.examples?.forEach((example, index) => check(example, place.at('examples').at(index)));
}
