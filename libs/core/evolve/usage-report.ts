import { checked, count, listOf, oneOf } from '../fields.js';
import { atMost, objectOf, read, string } from '../interpret/request.js';
import { LIMITS } from '../limits.js';
import { grouped } from '../text/text.js';
import { USAGE_PLACES, type UsageReport } from './evidence.js';

/** GraphQL's integers have 32 bits. */
const MOST = 2 ** 31 - 1;
const tally = checked(count, (value) => value > MOST && `must be at most ${grouped(MOST)}`);

const use = objectOf<UsageReport['uses'][number], object>(
  { key: string, place: oneOf(USAGE_PLACES), count: tally },
  {},
);

const report = objectOf<Omit<UsageReport, 'kinds' | 'uses'> & Lists, object>(
  {
    revision: tally,
    kinds: atMost(LIMITS.reportEntries, 'kinds', listOf(string)),
    objects: tally,
    skipped: tally,
    uses: atMost(LIMITS.reportEntries, 'uses', listOf(use)),
  },
  {},
);

type Lists = { [Name in 'kinds' | 'uses']: Readonly<UsageReport[Name]> };

export const readUsageReport = (data: unknown): UsageReport => read(report, data) as UsageReport;
