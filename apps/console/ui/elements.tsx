import type { ReactNode } from 'react';
import { isList, type Value } from '#core';

const MOST_ELEMENTS = 24;
const LONGEST = 300;

export function exactly(value: Value): string {
  const text = typeof value === 'string' && value !== '' ? value : JSON.stringify(value);
  return text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text;
}

/** A list or map, each element in a box of its own, so that it shows where the value was split. */
export function Elements({ of: value }: { of: Extract<Value, object> }): ReactNode {
  const elements = isList(value)
    ? value.map(exactly)
    : Object.entries(value).map(([name, each]) => `${exactly(name)}: ${exactly(each)}`);
  const others = elements.length - MOST_ELEMENTS;
  return (
    <span className="elements">
      {elements.length === 0 && 'empty'}
      {elements.slice(0, MOST_ELEMENTS).map((element, index) => (
        <code key={index} className="value">
          {element}
        </code>
      ))}
      {others > 0 && `and ${others} more`}
    </span>
  );
}
