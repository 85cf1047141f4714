/** Reads `c2 down`, `4 up-right` and `c2 down, then left`. */
import { type LaidHole, type Layout, landingOf } from './layout.js';
import type { Token } from './tokens.js';

/** Each of the two is -1, 0 or 1, as the board is seen. */
export interface Heading {
  across: number;
  down: number;
}

const [LEFT, RIGHT] = [/left|west|[←↖↙]/i, /right|east|[↗↘]/i];
const [UP, DOWN] = [/up|north|[↑↖↗]/i, /down|south|[↓↘↙]/i];

/** Where a board has slanting jumps, "up left" is one of those. Elsewhere it is two jumps. */
export function headingsOf({ lattice }: Layout, directions: Token[]): Heading[] {
  const headings: Heading[] = [];
  directions.forEach(({ text, start }, i) => {
    const heading = { across: signOf(text, LEFT, RIGHT), down: signOf(text, UP, DOWN) };
    const last = headings.at(-1);
    const isSecondWord = last && start - directions[i - 1].end <= 1;
    if (lattice !== 'square' && isSecondWord && !last.across && !heading.down) {
      last.across = heading.across;
    } else {
      headings.push(heading);
    }
  });
  return headings;
}

function signOf(text: string, negative: RegExp, positive: RegExp): number {
  if (negative.test(text)) return -1;
  return positive.test(text) ? 1 : 0;
}

/** The holes that a heading may mean: on a triangle, a plain "down" can be either slope. */
export function landingsOf(layout: Layout, from: LaidHole, { across, down }: Heading): LaidHole[] {
  if (layout.lattice !== 'triangular' || !down) {
    return [landingOf(layout, from, across, down) ?? []].flat();
  }
  // Each row of a triangle is drawn half a hole further left than the one above.
  const slopes = across ? [across] : [-1, 1];
  return slopes.flatMap((slope) => landingOf(layout, from, (slope + down) / 2, down) ?? []);
}

/** Whether a heading is true of the way from one hole to another. "Up" is true of a slope too. */
export function isHeadingOf(
  layout: Layout,
  from: LaidHole,
  to: LaidHole,
  { across, down }: Heading,
): boolean {
  const rows = to.y - from.y;
  const columns = to.x - from.x - (layout.lattice === 'triangular' ? rows / 2 : 0);
  return (!across || across === Math.sign(columns)) && (!down || down === Math.sign(rows));
}
