import { EngineThread } from '../engine-thread.js';
import { countPegs, legalJumps, parseCode } from '../rules.js';

/** Beyond this, counting nearly always takes many seconds and is then refused. */
const MAX_MEASURED_PEGS = 22;
/** Each level with the most games that random play takes for one win. */
const LEVELS = [
  { name: 'gentle', maxGames: 50 },
  { name: 'tricky', maxGames: 1000 },
  { name: 'tough', maxGames: 20_000 },
  { name: 'fiendish', maxGames: Infinity },
];
/** Lets a burst of key presses pass before a search is started. */
const PAUSE_MS = 80;

const CHECKING = { verdict: 'checking', title: 'Checking…' };
const NOT_KNOWN = {
  verdict: 'unknown',
  title: 'Not known',
  detail: 'The search ended without a proof either way. Try fewer pegs.',
};
const SOLVABLE = 'Can be solved';
const ONE_PEG =
  'One peg leaves nothing to play. In a typed puzzle, x is a peg and o is an empty hole.';
const TOO_LARGE = 'It is too large for its difficulty to be measured.';

const counted = (count, noun) =>
  `${count.toLocaleString('en-GB')} ${noun}${Number(count) === 1 ? '' : 's'}`;

/** Says whether the latest puzzle can be solved and how hard it is. */
export class Verdict {
  #engine = new EngineThread();
  #box;
  #judged;
  #question;

  /** `judged` is given each answer that is shown. */
  constructor(box, judged) {
    this.#box = box;
    this.#judged = judged;
  }

  async judge(settings) {
    const text = JSON.stringify(settings);
    if (text === this.#question?.text) return;
    const question = { text };
    this.#question = question;
    this.#engine.cancel();
    this.#show(CHECKING);
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    if (question !== this.#question) return;
    for await (const answer of answers(this.#engine, settings)) {
      if (question !== this.#question) return;
      this.#show(answer);
      this.#judged(answer);
    }
  }

  #show({ verdict, title, detail = '', level = -1 }) {
    this.#box.dataset.verdict = verdict;
    this.#box.querySelector('strong').textContent = title;
    this.#box.querySelector('p').textContent = detail;
    this.#box.querySelector('.scale').classList.toggle('unrated', level < 0);
    this.#box.querySelectorAll('.scale i').forEach((dot, i) => {
      dot.classList.toggle('reached', i <= level);
    });
  }
}

/** What is known of a puzzle, each answer fuller than the last. */
async function* answers(engine, settings) {
  try {
    const code = await engine.puzzleFor(settings);
    yield CHECKING;
    // Whatever is generated comes with its solution.
    const { verdict } = settings.puzzle
      ? await engine.call('solve', code)
      : { verdict: 'winnable' };
    const position = parseCode(code);
    if (verdict === 'winnable') yield* difficulty(engine, code, countPegs(position));
    else if (verdict === 'lost') yield whyLost(position);
    else yield NOT_KNOWN;
  } catch ({ code, message }) {
    yield code
      ? { verdict: 'invalid', title: 'Not a puzzle yet', detail: message }
      : { verdict: 'unknown', title: 'Not checked', detail: message };
  }
}

function whyLost(position) {
  const where = position.goal === null ? '' : ' on the ring';
  const canJump = legalJumps(position).length > 0;
  const detail = canJump ? `No order of jumps leaves one peg${where}.` : 'No peg can jump.';
  return { verdict: 'lost', title: 'Cannot be solved', detail };
}

function solvable(detail, title = SOLVABLE) {
  return { verdict: 'winnable', title, detail };
}

async function* difficulty(engine, code, pegs) {
  if (pegs === 1) {
    yield solvable(ONE_PEG, 'Already solved');
  } else if (pegs > MAX_MEASURED_PEGS) {
    yield solvable(TOO_LARGE);
  } else {
    yield solvable('Measuring how hard it is…');
    const figures = await engine.call('analyze', code).catch(() => undefined);
    yield figures ? rating(figures, pegs) : solvable(TOO_LARGE);
  }
}

function rating({ solutions, chance }, pegs) {
  const level = LEVELS.findIndex(({ maxGames }) => 1 / chance <= maxGames);
  const detail = [
    `${counted(pegs - 1, 'jump')}, ${counted(solutions, 'solution')}.`,
    `Random play wins ${odds(chance)}.`,
    'The rating measures that, not how people play.',
  ].join(' ');
  return { ...solvable(detail, `${SOLVABLE}: ${LEVELS[level].name}`), level };
}

function odds(chance) {
  if (chance === 1) return 'every game';
  if (chance > 0.5) return 'most games';
  return `about 1 game in ${Math.round(1 / chance).toLocaleString('en-GB')}`;
}
