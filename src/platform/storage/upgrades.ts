/** Brings what an earlier release stored up to date, as it is read. No other code knows of it. */
import { dateOfSeed } from '../../core/dates.js';
import { seededRandom } from '../../core/random.js';
import type { Fields } from './format.js';

/** For each sort, the step from version 1 to version 2. */
const FROM_VERSION_1: Record<string, (fields: Fields) => Fields> = {
  help: (fields) => withHelpLists({ helped: true, ...fields }),
  level: withHelpLists,
  game: withLineage,
};

export function upToDate(sort: string, fields: Fields): Fields {
  const step = fields.version === 1 && FROM_VERSION_1[sort];
  return step ? { ...step(fields), version: 2 } : fields;
}

/** Only the last help was kept, and whether it still counted. */
function withHelpLists({ helped, helpedAt, ...rest }: Fields): Fields {
  return helped ? { ...rest, helps: [helpedAt ?? 1] } : { ...rest, cleared: [helpedAt] };
}

/** Only its exact copies get the same lineage. A day's game with no time is as old as its day. */
function withLineage(game: Fields): Fields {
  const { puzzle, line, played, hints, undos, finished, savedAt, recipe } = game;
  const whole = [puzzle, line, played, hints, undos, finished === true, savedAt].join(' ');
  const day = dateOfSeed(`${Object(recipe).seed}`);
  return {
    ...game,
    lineage: { [seededRandom(whole)(2 ** 32).toString(36)]: 1 },
    savedAt: savedAt ?? (day && Date.parse(day)),
  };
}
