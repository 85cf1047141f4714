/** Levels of practice run from 1 to this. */
export const TOP_LEVEL = 20;
