import assert from 'node:assert/strict';
import type { Value } from '#core';
import { valuesOf } from './labels.js';

/** An interpretation, in REST's shape or GraphQL's. */
export interface Answer {
  readonly values: Record<string, { value?: Value }> | { value?: Value }[];
  readonly findings: readonly unknown[];
}

/** Throws unless these are the right readings of the maps from `first` on. */
export function checkAnswers(answers: readonly Answer[], count: number, first = 0): void {
  assert.equal(answers.length, count);
  for (const [n, { values, findings }] of answers.entries()) {
    const read = Object.values(values).map(({ value }) => value);
    assert.deepEqual({ read, findings }, { read: valuesOf(first + n), findings: [] });
  }
}
