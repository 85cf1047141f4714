// The verdict on a daily: when it starts, and whether its specials can be used.

import { todayIn } from '../../../../src/engine/daily/series.js';
import { describeBadSpecial } from '../../../../src/engine/daily/specials.js';
import type { Query } from '../../../../src/hosts/embed/query.js';
import { seriesOf } from '../../jobs/jobs.js';
import { runJob } from '../../jobs/run.js';
import { longDate } from '../edition/dates.js';
import { type Answer, invalid, solvable } from './answer.js';

/** A date field gives the year 26 for "26". */
const EARLIEST_START = '2000-01-01';

export async function* judgeSeries(
  settings: Query,
  signal: AbortSignal,
): AsyncGenerator<Answer, void> {
  const series = seriesOf(settings);
  if (series.since < EARLIEST_START)
    return yield invalid(
      'daily',
      'The first day must be in 2000 or later. Write its year in full.',
    );

  const bad = [...series.badSpecials];
  for (const [entry, { puzzle }] of Object.entries(series.specials)) {
    const code = await runJob('faultOfSpecial', [puzzle], { signal });
    if (code) bad.push({ entry, code, values: {} });
  }
  if (bad.length) {
    const detail = bad.map(describeBadSpecial).join(' ');
    return yield { verdict: 'lost', title: 'A special cannot be used', detail };
  }

  if (series.since <= todayIn(series, new Date()))
    return yield solvable(
      'Each has a solution and a par. They get harder from Monday to Sunday.',
      'A puzzle for every day',
    );
  const detail = `Until ${longDate(series.since)}, readers see only a line that says when it starts.`;
  yield { verdict: 'winnable', title: 'Not started yet', detail, caution: detail };
}
