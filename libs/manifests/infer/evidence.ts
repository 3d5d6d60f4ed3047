import { type Declaration, interpret, readDocument, Snapshot } from '#core';

interface Candidate {
  readonly declaration: Declaration;
  /** Narrows what the type accepts to what would make a person think of it. */
  readonly looks: RegExp;
  /** Key names that settle a tie. */
  readonly hint?: RegExp;
}

/** Core's own readers judge the values, so a draft accepts all that it was drawn from. */
const CANDIDATES = {
  integer: { declaration: { type: 'integer' }, looks: /^-?(?:0|[1-9]\d*)$/ },
  boolean: {
    declaration: { type: 'boolean' },
    looks: /^(?:true|false|0|1)$/i,
    hint: /enable|disable|(?:^|[/._-])(?:is|has)[._-]/i,
  },
  decimal: {
    declaration: { type: 'decimal' },
    looks: /^-?(?:0|[1-9]\d*)(?:\.\d+)?$/,
    hint: /ratio|load|weight|factor|price|cost|rate/i,
  },
  quantity: {
    declaration: { type: 'quantity' },
    looks: /^(?:0|[1-9]\d*)(?:\.\d+)?(?:[mkMGTP]|[KMGTP]i)?$/,
    hint: /cpu|core|mem|size|disk|storage/i,
  },
  duration: {
    declaration: { type: 'duration' },
    looks: /^\d/,
    hint: /time|ttl|interval|duration|period|delay|after|grace/i,
  },
  version: { declaration: { type: 'version' }, looks: /^v?\d+\.\d+/, hint: /version|release/i },
  timestamp: { declaration: { type: 'timestamp' }, looks: /^\d/ },
  url: { declaration: { type: 'string', format: 'url' }, looks: /^https?:\/\/[^,]+$/ },
  ip: { declaration: { type: 'string', format: 'ip' }, looks: /[.:]/, hint: /ip$|addr/i },
  json: { declaration: { type: 'json' }, looks: /^\s*[{[]/ },
  list: {
    declaration: { type: 'list', items: { type: 'string' } },
    looks: /^[^\s,{[]+(?:, ?[^\s,]+)*$/,
  },
} satisfies Record<string, Candidate>;

type Name = keyof typeof CANDIDATES;
const NAMES = Object.keys(CANDIDATES) as Name[];
const REMEMBERED = 1_000;

let judge: Snapshot | undefined;

function reads(name: Name, raw: string): boolean {
  if (!CANDIDATES[name].looks.test(raw)) return false;
  const keys = Object.fromEntries(NAMES.map((each) => [each, CANDIDATES[each].declaration]));
  judge ??= Snapshot.of([readDocument({ namespace: 'global', keys })]);
  return interpret(judge, { metadata: { [name]: raw } }).findings.length === 0;
}

/** What the values of one key say about its type. No value ever reaches the draft. */
export class Evidence {
  private readonly seen = new Set<string>();
  private readonly fits = new Map<Name, number>();
  private values = 0;
  private hasComma = false;
  private onlyBits = true;

  add(raw: string): void {
    if (this.seen.has(raw)) return;
    if (this.seen.size < REMEMBERED && raw.length < 256) this.seen.add(raw);
    this.values++;
    this.hasComma ||= raw.includes(',');
    this.onlyBits &&= raw === '0' || raw === '1';
    for (const name of NAMES)
      if (reads(name, raw)) this.fits.set(name, (this.fits.get(name) ?? 0) + 1);
  }

  /** The declaration to start from, and the doubt that a person has to settle. */
  conclude(key: string): { declaration: Declaration; doubt?: string } {
    const names = NAMES.filter((name) => name !== 'list' || this.hasComma);
    let fitting = names.filter((name) => this.fits.get(name) === this.values);
    // Every integer is a decimal, and every decimal a quantity: the narrowest says most.
    if (fitting.includes('integer')) fitting = this.onlyBits ? ['integer', 'boolean'] : ['integer'];
    if (fitting.includes('decimal')) fitting = fitting.filter((name) => name !== 'quantity');

    const [first, second] = fitting;
    if (first === undefined)
      return { declaration: { type: 'string' }, doubt: this.nearMiss(names) };
    if (second === undefined) {
      const doubt = first === 'list' ? 'the commas may be plain text' : undefined;
      return { declaration: CANDIDATES[first].declaration, doubt };
    }
    const hinted = fitting.find((name) => (CANDIDATES[name] as Candidate).hint?.test(key));
    const chosen = hinted ?? (first === 'integer' ? first : undefined);
    const outcome = hinted ? `the name suggests ${hinted}` : `drafted as ${chosen ?? 'string'}`;
    return {
      declaration: chosen ? CANDIDATES[chosen].declaration : { type: 'string' },
      doubt: `every value reads as ${fitting.join(' and as ')}; ${outcome}`,
    };
  }

  private nearMiss(names: readonly Name[]): string | undefined {
    const countOf = (name: Name): number => this.fits.get(name) ?? 0;
    const [best] = names.filter((name) => name !== 'list').sort((a, b) => countOf(b) - countOf(a));
    if (!best || this.values === 0 || countOf(best) * 2 < this.values) return undefined;
    return `${countOf(best)} of ${this.values} values read as ${best}; the rest may be mistakes`;
  }
}
