/** What marking gives, be it of typed answers or of hand-ins. */

/** `step` is the first bad jump, and `lostAt` the one after which there was no win. Both count from 1. */
export type Mark =
  | { kind: 'blank' }
  | {
      kind: 'solved' | 'unfinished';
      answer: string;
      moves: number;
      pegsLeft: number;
      aided?: boolean;
      lostAt?: number;
    }
  | { kind: 'wrong' | 'unread'; answer: string; step: number; reason: string };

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

/** Tells apart the pupils who have one name, and gives a sentence for each such name. */
export function numberNamesakes(pupils: Pupil[]): string[] {
  const byName = new Map<string, Pupil[]>();
  for (const pupil of pupils) {
    const name = plainName(pupil.name);
    byName.set(name, [...(byName.get(name) ?? []), pupil]);
  }
  return [...byName.values()]
    .filter((group) => group.length > 1)
    .map((group) => {
      const [{ name }] = group;
      group.forEach((pupil, i) => (pupil.name += ` (${i + 1} of ${group.length})`));
      return `The name “${name}” comes ${group.length} times. Each is marked, and numbered in the order of the text.`;
    });
}

/**
 * The places in `challenges` of those with the least share of wins, and then of wins without help.
 * None if all are alike. An answer that was not understood is left out.
 */
export function hardestOf({ challenges, pupils }: Marks): number[] {
  const shares = challenges.flatMap((_, place) => {
    const marks = pupils.map((pupil) => pupil.marks[place]);
    const judged = marks.length - countUnread(marks);
    const unaided = marks.filter((mark) => mark.kind === 'solved' && !mark.aided).length;
    return judged ? { place, solved: countSolved(marks) / judged, unaided: unaided / judged } : [];
  });
  const [least] = [...shares].sort((a, b) => a.solved - b.solved || a.unaided - b.unaided);
  const hardest = shares.filter((it) => it.solved === least.solved && it.unaided === least.unaided);
  return hardest.length < shares.length ? hardest.map(({ place }) => place) : [];
}
