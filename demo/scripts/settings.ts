import { COLOURS } from 'virtual:element-facts';

/** These change how a game looks and not which it is, so they go along from one to the next. */
export const APPEARANCE = ['lang', 'look', 'labels', 'theme', ...COLOURS];
