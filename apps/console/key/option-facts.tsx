import type { ReactNode } from 'react';
import type { Declaration, TypeSpec } from '#core';
import { describeType } from '../lib/type-names.js';
import { Fact } from './fact.js';

type Option = Exclude<keyof TypeSpec, 'type' | 'items' | 'anyOf'> | keyof typeof KEY_OPTIONS;

const KEY_OPTIONS = {
  default: 'Default',
  required: 'Required',
  satisfiedBy: 'Or supplied by',
  sensitive: 'Sensitive',
  carriers: 'Lives in',
  kinds: 'On kinds',
  aliases: 'Aliases',
} as const;

const NAMES: Record<Option, string> = {
  unit: 'Unit',
  scale: 'Scale',
  bareUnit: 'A bare number is',
  dialect: 'Dialect',
  min: 'Minimum',
  max: 'Maximum',
  values: 'Values',
  ignoreCase: 'Ignores case',
  trueValues: 'True',
  falseValues: 'False',
  format: 'Format',
  pattern: 'Pattern',
  minLength: 'Shortest',
  maxLength: 'Longest',
  separator: 'Separator',
  assign: 'Assigns with',
  rangeSeparator: 'Ranges with',
  trim: 'Trims space',
  escape: 'Escape',
  unique: 'No repeats',
  exclusive: 'At most one of',
  minItems: 'Fewest elements',
  maxItems: 'Most elements',
  ...KEY_OPTIONS,
};

/** These hold words. The others hold raw strings, to be typed just as they are shown. */
const WORDS: ReadonlySet<Option> = new Set([
  'unit',
  'scale',
  'bareUnit',
  'dialect',
  'format',
  'escape',
  'carriers',
  'kinds',
]);

function shown(spec: Declaration, name: Option): ReactNode {
  const option = spec[name] ?? (name === 'separator' && spec.type === 'list' ? ',' : undefined);
  if (option === undefined) return null;
  if (typeof option === 'boolean') return option ? 'yes' : 'no';
  if (typeof option === 'number' || WORDS.has(name)) return [option].flat().join(', ');
  // Space alone, as a separator, would be invisible.
  const visible = (text: string): string => (text.trim() ? text : JSON.stringify(text));
  return [option].flat().map((item) => (
    <code key={item} className="value">
      {visible(item)}
    </code>
  ));
}

/** Every option that is set, and those of a list's elements or a union's members. */
export function OptionFacts({ of: spec }: { of: Declaration }): ReactNode {
  const inner = spec.anyOf ?? (spec.items ? [spec.items] : []);
  const innerName = (index: number): string => {
    if (!spec.anyOf) return 'Each element';
    return index === 0 ? 'Either' : 'Or';
  };
  return (
    <>
      {inner.map((member, index) => (
        <Fact key={index} name={innerName(index)}>
          {describeType(member)}
          <dl className="facts">
            <OptionFacts of={member} />
          </dl>
        </Fact>
      ))}
      {Object.entries(NAMES).map(([option, name]) => (
        <Fact key={option} name={name}>
          {shown(spec, option as Option)}
        </Fact>
      ))}
    </>
  );
}
