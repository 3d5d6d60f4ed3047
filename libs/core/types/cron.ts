// The five-field schedules of robfig/cron, which KEDA and Kubernetes use. The npm parsers take more.
//
//   schedule = [("TZ=" | "CRON_TZ=") zone] field field field field field
//   field    = range ("," range)*
//   range    = ("*" | "?" | value ["-" value]) ["/" step]

interface CronField {
  readonly min: number;
  readonly max: number;
  /** Names for the values from `min` up. */
  readonly names?: readonly string[];
}

const FIELDS: readonly CronField[] = [
  { min: 0, max: 59 },
  { min: 0, max: 23 },
  { min: 1, max: 31 },
  { min: 1, max: 12, names: 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ') },
  { min: 0, max: 6, names: 'sun mon tue wed thu fri sat'.split(' ') },
];

const RANGE = /^(?:[*?]|(\+?\w+)(?:-(\+?\w+))?)(?:\/\+?0*[1-9]\d{0,17})?$/;

function isRange(range: string, { min, max, names = [] }: CronField): boolean {
  const [matched, first, last = first] = RANGE.exec(range) ?? [];
  if (first === undefined || last === undefined) return matched !== undefined;
  const [from = NaN, to = NaN] = [first, last].map((value) =>
    /^\+?\d+$/.test(value) ? Number(value) : min + names.indexOf(value.toLowerCase()),
  );
  return min <= from && from <= to && to <= max;
}

export function isCron(raw: string, isZone: (name: string) => boolean): boolean {
  const [prefix = '', zone] = /^(?:CRON_)?TZ=(\S*) /.exec(raw) ?? [];
  const fields = raw.slice(prefix.length).trim().split(/\s+/);
  return (
    (zone === undefined || isZone(zone)) &&
    fields.length === FIELDS.length &&
    FIELDS.every((field, index) => fields[index]?.split(',').every((r) => !r || isRange(r, field)))
  );
}

const DESCRIPTORS = new Map([
  ['@hourly', '0 * * * *'],
  ['@daily', '0 0 * * *'],
  ['@midnight', '0 0 * * *'],
  ['@weekly', '0 0 * * 0'],
  ['@monthly', '0 0 1 * *'],
  ['@yearly', '0 0 1 1 *'],
  ['@annually', '0 0 1 1 *'],
]);

/** The same schedule from other crons' forms: a descriptor, a seconds field, Sunday as 7. */
export function correctCron(raw: string): string {
  const five = DESCRIPTORS.get(raw) ?? raw.replace(/^0 (?=(?:\S+ ){4}\S+$)/, '');
  return five.replace(/-7$/, '-6,0').replace(/([ ,])7$/, (_, before: string) => `${before}0`);
}
