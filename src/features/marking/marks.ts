/** What marking gives, be it of typed answers or of hand-ins. */

/** The jump after which there was no win. Steps count from 1. */
export interface Loss {
  step: number;
  jump: string;
}

/** `step` is the first bad jump. */
export type Mark = { answer: string } & (
  | { kind: 'blank' }
  | { kind: 'solved' | 'unfinished'; moves: number; pegsLeft: number; aided: boolean; loss?: Loss }
  | { kind: 'wrong' | 'unread'; step: number; reason: string }
);

export interface Pupil {
  name: string;
  /** One for each of the `challenges`. */
  marks: Mark[];
}

export interface Marks {
  /** The index of each challenge that is marked. */
  challenges: number[];
  pupils: Pupil[];
  /** What the teacher should look at, as sentences. */
  doubts: string[];
}

export function countSolved(marks: Mark[]): number {
  return marks.filter(({ kind }) => kind === 'solved').length;
}

/** How many answers were not understood. They count neither as solved nor as failed. */
export function countUnread(marks: Mark[]): number {
  return marks.filter(({ kind }) => kind === 'unread').length;
}

/** Without case, accents or signs, which a pupil types differently from one time to the next. */
export function plainName(name: string): string {
  return (
    name
      .normalize('NFKD')
      .toLowerCase()
      .replace(/[\u0300-\u036f\p{P}\s]/gu, '') || name
  );
}

export function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
}

/** Tells apart the pupils who have one name, and gives a sentence for each such name. */
export function numberNamesakes(pupils: Pupil[]): string[] {
  return [...groupBy(pupils, ({ name }) => plainName(name)).values()]
    .filter((group) => group.length > 1)
    .map((group) => {
      const [{ name }] = group;
      group.forEach((pupil, i) => (pupil.name += ` (${i + 1} of ${group.length})`));
      return `The name “${name}” comes ${group.length} times. Each is marked, and numbered in the order of the text.`;
    });
}

/**
 * The places in `challenges` of those with the least share of wins, and then of wins without help.
 * None if all are alike. A challenge that nobody tried is left out, as is an answer not understood.
 */
export function hardestOf({ challenges, pupils }: Marks): number[] {
  const shares = challenges.flatMap((_, place) => {
    const marks = pupils.map((pupil) => pupil.marks[place]);
    if (marks.every(({ kind }) => kind === 'blank' || kind === 'unread')) return [];
    const judged = marks.length - countUnread(marks);
    const unaided = marks.filter((mark) => mark.kind === 'solved' && !mark.aided).length;
    return { place, solved: countSolved(marks) / judged, unaided: unaided / judged };
  });
  const [least] = [...shares].sort((a, b) => a.solved - b.solved || a.unaided - b.unaided);
  const hardest = shares.filter((it) => it.solved === least.solved && it.unaided === least.unaided);
  return hardest.length < shares.length ? hardest.map(({ place }) => place) : [];
}
