import { COLOURS } from 'virtual:element-facts';

/** These change how a game looks and not which it is, so they go along from one to the next. */
export const APPEARANCE = ['lang', 'look', 'labels', 'theme', ...COLOURS];

/** The puzzle that <peg-solitaire-daily> opens on, in the settings of a plain game. */
export const TODAYS_PUZZLE = { daily: 'today', shape: 'symmetric', difficulty: 'weekday' };
