import { describe, expect, it } from 'vitest';
import { goAnswers, hasReference } from '../../test/support/reference.js';
import { compileSelector, interpret, isLabelKey, isLabelValue, Snapshot } from './index.js';
import { shift } from './numbers/decimal.js';
import { readAs, snapshotOf } from '../../test/support/core.js';

const seconds = (nanos) => shift(nanos, -9);

/** The cases on which we and Go disagree. */
function disagreements(name, ours, theirs = (answer) => answer.value) {
  const cases = goAnswers(name);
  expect(cases.length).toBeGreaterThan(30);
  return cases
    .map((answer) => ({
      answer,
      got: ours(answer),
      wanted: answer.ok ? theirs(answer) : undefined,
    }))
    .filter(({ got, wanted }) => sorted(got) !== sorted(wanted));
}

const sorted = (value) =>
  JSON.stringify(
    value?.constructor === String || Array.isArray(value) || typeof value !== 'object'
      ? value
      : Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)),
  );

const integer = { type: 'integer', dialect: 'json' };

function kedaType({ shape, separator, rangeSeparator, enum: values, exclusiveSet: exclusive }) {
  const element = (otherwise) => (values ? { type: 'enum', values } : otherwise);
  const list = { type: 'list', separator, exclusive };
  return {
    string: element({ type: 'string' }),
    int: element(integer),
    uint32: { ...integer, min: 0, max: 4294967295 },
    float: { type: 'decimal', dialect: 'json' },
    bool: { type: 'boolean', ...(values && { trueValues: ['true'], falseValues: ['false'] }) },
    duration: { type: 'duration', bareUnit: 'ms', min: 0 },
    'string-list': { ...list, items: element('string') },
    'int-list': { ...list, items: element(integer) },
    'int-range-list': values
      ? { ...list, items: element() }
      : { ...list, items: integer, rangeSeparator },
    'string-map': { type: 'map', dialect: 'strict', separator },
    'int-map': { type: 'map', dialect: 'strict', separator, items: integer },
    'url-values': { type: 'map', dialect: 'query' },
  }[shape];
}

function inTrigger(keys, metadata) {
  const namespace = 'test.triggers.keda.sh';
  return interpret(snapshotOf({ namespace, keys }), {
    metadata,
    scope: [namespace],
    carrier: 'trigger',
  });
}

const kedaValue = ({ shape, value }) => (shape === 'duration' ? seconds(value) : value);

describe.skipIf(!hasReference)('what Go answers', () => {
  it.each([
    ['quantity', 'quantity', undefined],
    ['integer', 'integer', undefined],
    ['boolean', 'boolean', undefined],
    [
      'prometheus-duration',
      { type: 'duration', dialect: 'prometheus' },
      ({ nanos }) => seconds(nanos),
    ],
  ])('%s', (name, type, theirs) => {
    expect(disagreements(name, ({ input }) => readAs(type, input).value, theirs)).toEqual([]);
  });

  it('duration, but for a sum that wraps to zero', () => {
    const ours = ({ input }) => readAs('duration', input).value;
    expect(disagreements('duration', ours, ({ nanos }) => seconds(nanos))).toMatchObject([
      { answer: { input: '-9223372036854775808ns9223372036854775808ns' }, got: undefined },
    ]);
  });

  it.each([
    ['label-key', isLabelKey],
    ['label-value', isLabelValue],
  ])('%s', (name, accepts) => {
    expect(
      disagreements(
        name,
        ({ input }) => accepts(input) || undefined,
        () => true,
      ),
    ).toEqual([]);
  });

  it('selector', () => {
    const ours = ({ selector, labels }) => {
      try {
        return compileSelector(Snapshot.of([]), selector).test(labels) === 'match';
      } catch (error) {
        if (error.code !== 'invalid-selector') throw error;
        return undefined;
      }
    };
    expect(disagreements('selector', ours, ({ matches }) => matches)).toEqual([]);
  });

  it('keda-metadata, but for a wrapped overflow and a comma list in a scalar enum', () => {
    const ours = (answer) => {
      const { values } = inTrigger(
        { p: { ...kedaType(answer), required: true } },
        { p: answer.input },
      );
      const value = values.p?.value;
      return answer.shape === 'float' && value !== undefined ? Number(value) : value;
    };
    const unexplained = disagreements('keda-metadata', ours, kedaValue).filter(
      ({ answer, got }) => {
        const wrapped = answer.shape === 'duration' && BigInt(answer.input) * 1000000n >= 2n ** 63n;
        const commaList = answer.shape === 'string' && answer.enum && answer.input.includes(',');
        return got !== undefined || !(wrapped || commaList);
      },
    );
    expect(unexplained).toEqual([]);
  });

  it('keda-lookup, where the map alone decides', () => {
    const cases = goAnswers('keda-lookup').filter(
      ({ order }) => order.join() === 'triggerMetadata',
    );
    expect(cases.length).toBeGreaterThan(30);
    for (const answer of cases) {
      const [name, ...aliases] = answer.names;
      const stage = answer.deprecated ? 'retired' : answer.deprecatedAnnounce && 'deprecated';
      const declaration = {
        ...kedaType(answer),
        aliases,
        default: answer.default,
        required: !answer.optional,
        ...(stage && { stage, note: 'Going away.' }),
      };
      let outcome;
      try {
        const { valid, values } = inTrigger({ [name]: declaration }, answer.metadata);
        // An absent optional parameter has Go's zero value, where we say nothing.
        outcome =
          valid &&
          (values[name]?.value ?? ((answer.optional || answer.deprecated) && kedaValue(answer)));
        outcome = { ok: valid, value: valid ? outcome : null };
      } catch (error) {
        // A default that its own type refuses fails at registration.
        outcome = { ok: !error.errors[0].path.endsWith('.default'), value: null };
      }
      const value = answer.ok ? kedaValue(answer) : null;
      expect(outcome, JSON.stringify(answer)).toEqual({ ok: answer.ok, value });
    }
  });
});
