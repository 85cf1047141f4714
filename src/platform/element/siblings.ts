const PUZZLE = 'board start-size seed goal vacancy difficulty shape daily time-zone puzzle';
const HOST = 'heading hints storage share-url';
const SERIES = 'board seed time-zone since specials';

/** What each element takes beyond its look. It cannot ask a sibling, which may not have been loaded. */
export const ATTRIBUTES_BY_TAG: Record<string, string> = {
  'peg-solitaire': `${PUZZLE} hints controls storage replay share-url course-url`,
  'peg-solitaire-course': `${HOST} puzzles level`,
  'peg-solitaire-daily': `${HOST} ${SERIES} date course-url`,
  'peg-solitaire-sheet': `${PUZZLE} count puzzles code heading solutions per-page controls storage share-url`,
  'peg-solitaire-teaser': `${SERIES} href heading storage`,
};

/** Attributes that do on one element what the first does on another. */
export const COUNTERPARTS: Record<string, string[]> = {
  puzzle: ['specials'],
  puzzles: ['specials'],
  daily: ['date'],
  date: ['daily'],
  hints: ['solutions'],
  solutions: ['hints'],
};

export function elementsThatTake(attribute: string): string[] {
  return Object.keys(ATTRIBUTES_BY_TAG).filter((tag) =>
    ATTRIBUTES_BY_TAG[tag].split(' ').includes(attribute),
  );
}
