const TOKEN =
  /\\[pP]\{\w+\}|\\.|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]])*\]|\(\?P?<\w+>|\(\?[\w-]*[:)]|\{\d+(?:,\d*)?\}\??|[*+?]\??|[^]/gu;
const MOST = 24;
const LONGEST = 1024;
const ALPHABET = 'az09AZ-_./: m5M@!';

/**
 * Strings that probably match a regular expression: each alternative, each end of each class, few
 * and many repeats. They are only candidates for an example, which is checked before it is shown.
 */
export function matchesOf(pattern: string): string[] {
  const tokens = pattern.match(TOKEN) ?? [];
  let at = 0;

  function alternatives(): string[] {
    const found: string[] = [];
    let sequence = [''];
    for (let token = tokens[at++]; token !== undefined && token !== ')'; token = tokens[at++]) {
      if (token === '|') found.push(...sequence.splice(0, Infinity, ''));
      else sequence = concatenated(sequence, repeated(atom(token)));
    }
    return [...found, ...sequence].slice(0, MOST);
  }

  function atom(token: string): string[] {
    if (token.startsWith('(')) return token.endsWith(')') ? [''] : alternatives();
    if (/^([$^]|\\[AbBz])$/.test(token)) return [''];
    if (/^(\\\W|[^.[\\])$/u.test(token)) return [token.replace(/^\\/, '')];
    try {
      const members = new RegExp(`^${token}$`, token.startsWith('\\') ? 'u' : '');
      return [...new Set(Array.from(ALPHABET + token))].filter((char) => members.test(char));
    } catch {
      return ['a'];
    }
  }

  function repeated(choices: string[]): string[] {
    const counts = repeatsOf(tokens[at] ?? '');
    if (!counts) return choices;
    at++;
    const fitting = (count: number): string[] => choices.filter((c) => c.length * count <= LONGEST);
    return counts.flatMap((count) => fitting(count).map((choice) => choice.repeat(count)));
  }

  return alternatives();
}

function repeatsOf(token: string): number[] | undefined {
  if (token.startsWith('?')) return [0, 1];
  if (/^[*+]/.test(token)) return token.startsWith('*') ? [1, 0, 12] : [1, 12];
  const [, least, comma, most] = /^\{(\d+)(,(\d*))?\}/.exec(token) ?? [];
  if (least === undefined) return undefined;
  return comma ? [Number(least), most ? Number(most) : Number(least) + 12] : [Number(least)];
}

/** Not every pair, but each of both at least once. */
function concatenated(heads: readonly string[], tails: readonly string[]): string[] {
  const length = Math.min(MOST, Math.max(heads.length, tails.length));
  return Array.from(
    { length },
    (_, index) => (heads[index % heads.length] ?? '') + (tails[index % tails.length] ?? ''),
  );
}
