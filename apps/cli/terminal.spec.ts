import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatLine, paint, printable } from './terminal.js';

const stream = (isTTY: boolean, colours = true) =>
  ({ isTTY, hasColors: () => colours }) as unknown as NodeJS.WriteStream;

describe('text for a terminal', () => {
  it('escapes what a terminal or a CI log would act on', () => {
    expect(printable('\u001b[2J\u009b\r\n::error::\u202e')).toBe(
      '\\u001b[2J\\u009b\\u000d\\n::error::\\u202e',
    );
    expect(printable('größe\t≥ 40 GiB')).toBe('größe\t≥ 40 GiB');
  });

  it('leaves no control character but the tab', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary-ascii' }), (text) => {
        expect(printable(text).replaceAll('\t', '')).toMatch(/^[ -~]*$/);
      }),
      { seed: 1 },
    );
  });

  it('colours only on a terminal that wants it, and escapes coloured text too', () => {
    const spans = [paint('red', 'a\u001b'), 'b'];
    expect(formatLine(spans, stream(true))).toBe('\u001b[31ma\\u001b\u001b[39mb\n');
    expect(formatLine(spans, stream(true, false))).toBe('a\\u001bb\n');
    expect(formatLine(spans, stream(false))).toBe('a\\u001bb\n');
  });
});
