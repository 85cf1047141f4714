import { LEVEL_FORMAT, LIST_FORMAT } from '../features/course/levels.js';
import { DAY_FORMAT } from '../features/daily/days.js';
import { PRACTICE_FORMAT } from '../features/practice/standing.js';
import { HELP_FORMAT } from '../game/progress/help.js';
import { PLACE_FORMAT } from '../game/progress/places.js';
import { RECORD_FORMAT } from '../game/progress/records.js';
import { GAME_FORMAT } from '../game/progress/saved-games.js';
import type { Formats } from '../platform/storage/progress-data.js';

/** Every element carries all of them, since any can hand on the whole site's progress. */
export const FORMATS: Formats = {
  records: RECORD_FORMAT,
  days: DAY_FORMAT,
  levels: LEVEL_FORMAT,
  lists: LIST_FORMAT,
  practice: PRACTICE_FORMAT,
  games: GAME_FORMAT,
  help: HELP_FORMAT,
  places: PLACE_FORMAT,
};
