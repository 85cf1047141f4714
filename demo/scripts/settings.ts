// Settings are plain objects with the names of an address's query, and texts for values.
import { COLOURS } from 'virtual:element-facts';

/** These change how a game looks and not which it is, so they go along from one to the next. */
export const APPEARANCE = ['lang', 'look', 'labels', 'theme', ...COLOURS];

/** The puzzle that <peg-solitaire-daily> opens on, in the settings of a plain game. */
export const TODAYS_PUZZLE = { daily: 'today', shape: 'symmetric', difficulty: 'weekday' };

export const settingsIn = (query) => Object.fromEntries(new URLSearchParams(query));

export const pick = (settings, names) =>
  Object.fromEntries(Object.entries(settings).filter(([name]) => names.includes(name)));

export const omit = (settings, names) =>
  Object.fromEntries(Object.entries(settings).filter(([name]) => !names.includes(name)));
