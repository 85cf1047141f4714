// The verdict on one puzzle: whether it can be solved, and how hard it is.
import { parseCode } from '../../../../src/core/rules/code.js';
import { type Position, countPegs, legalJumps } from '../../../../src/core/rules/position.js';
import { countOf } from '../../../../src/core/texts/english-count.js';
import type { Figures } from '../../../../src/engine/difficulty/analyze.js';
import { DIFFICULTIES } from '../../../../src/engine/difficulty/grading.js';
import type { Query } from '../../../../src/hosts/embed/query.js';
import { runJob } from '../../jobs/run.js';

export interface Answer {
  /** A `fault` leaves nothing to copy, and a `warning` is repeated beside the Copy button. */
  tone: 'checking' | 'good' | 'warning' | 'fault';
  title: string;
  detail?: string;
}

const SOLVABLE = 'Can be solved';

export const solvable = (detail: string, title = SOLVABLE): Answer => ({
  tone: 'good',
  title,
  detail,
});

/** Beyond this, counting nearly always takes many seconds and is then refused. */
const MAX_MEASURED_PEGS = 22;

export const NOT_KNOWN: Answer = {
  tone: 'warning',
  title: 'Not known',
  detail: 'The search ended without a proof either way. Try fewer pegs.',
};
const ONE_PEG =
  'One peg leaves nothing to play. In a typed puzzle, x is a peg and o is an empty hole.';
const TOO_LARGE = 'It is too large for its difficulty to be measured.';

export async function* judgePuzzle(
  settings: Query,
  signal: AbortSignal,
): AsyncGenerator<Answer, void> {
  const code = await runJob('puzzle', [settings], { signal });
  // Whatever is generated comes with its solution.
  const verdict = settings.puzzle ? await runJob('solve', [code], { signal }) : 'winnable';
  if (verdict === 'winnable') yield* difficulty(code, settings.difficulty, signal);
  else yield verdict === 'lost' ? whyLost(parseCode(code)) : NOT_KNOWN;
}

function whyLost(position: Position): Answer {
  const where = position.goal === null ? '' : ' on the ring';
  const canJump = legalJumps(position).length > 0;
  const detail = canJump ? `No order of jumps leaves one peg${where}.` : 'No peg can jump.';
  return { tone: 'warning', title: 'Cannot be solved', detail };
}

/** `asked` is the level that the generator made the puzzle to, if any. */
async function* difficulty(
  code: string,
  asked: string | undefined,
  signal: AbortSignal,
): AsyncGenerator<Answer, void> {
  const pegs = countPegs(parseCode(code));
  if (pegs === 1) {
    yield { tone: 'warning', title: 'Already solved', detail: ONE_PEG };
  } else if (pegs > MAX_MEASURED_PEGS) {
    yield solvable(TOO_LARGE);
  } else {
    yield solvable('Measuring how hard it is…');
    const figures = await runJob('analyze', [code], { signal }).catch(() => undefined);
    if (!figures) return yield solvable(TOO_LARGE);
    // A day is easy or hard within its week, and a second scale would seem to contradict that.
    if (asked === 'weekday') return yield solvable(`Today’s has ${inWords(figures, pegs)}`);
    // Ranking a large puzzle takes seconds, and the figures need not wait for it.
    if (!asked) yield solvable(inWords(figures, pegs));
    const level =
      DIFFICULTIES.find((level) => level === asked) ??
      (await runJob('rate', [code, figures.chance], { signal }).catch(() => undefined));
    yield solvable(inWords(figures, pegs), level && `${SOLVABLE}: ${level}`);
  }
}

function inWords({ solutions, chance }: Figures, pegs: number): string {
  const counts = `${countOf(pegs - 1, 'jump')}, ${countOf(solutions, 'solution')}`;
  return `${counts}. Random play wins ${odds(chance)}.`;
}

function odds(chance: number): string {
  if (chance === 1) return 'every game';
  if (chance > 0.5) return 'most games';
  return `about 1 game in ${Math.round(1 / chance).toLocaleString('en-GB')}`;
}
