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

/** The places in `challenges` of those that fewest solved, and then fewest without help. None if all are alike. */
export function hardestOf({ challenges, pupils }: Marks): number[] {
  const ease = challenges.map((_, i) => {
    const marks = pupils.map((pupil) => pupil.marks[i]);
    const unaided = marks.filter((mark) => mark.kind === 'solved' && !mark.aided);
    return countSolved(marks) * (pupils.length + 1) + unaided.length;
  });
  const hardest = [...ease.keys()].filter((i) => ease[i] === Math.min(...ease));
  return hardest.length < ease.length ? hardest : [];
}
