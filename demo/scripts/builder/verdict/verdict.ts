import { EngineThread } from '../../engine-thread.js';
import { DIFFICULTIES, MAX_GRADED_PEGS, countPegs, legalJumps, parseCode } from '../../rules.js';
import { courseAnswers } from './course.js';
import { sheetAnswers } from './sheet.js';

/** Beyond this, counting nearly always takes many seconds and is then refused. */
const MAX_MEASURED_PEGS = 22;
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
const NO_LEVEL = `Only named boards with up to ${MAX_GRADED_PEGS} pegs are rated easy, medium or hard.`;
const TOO_LARGE = 'It is too large for its difficulty to be measured.';

const counted = (count, noun) =>
  `${count.toLocaleString('en-GB')} ${noun}${Number(count) === 1 ? '' : 's'}`;

/** Says whether the latest puzzle can be solved and how hard it is. */
export class Verdict {
  #engine = new EngineThread();
  #boxes;
  #judged;
  #question;

  /** Each answer is shown in all the `boxes`, and given to `judged`. */
  constructor(boxes, judged) {
    this.#boxes = boxes;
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
    const answersTo = { course: courseAnswers, sheet: sheetAnswers }[settings.element] ?? answers;
    for await (const answer of answersTo(this.#engine, settings)) {
      if (question !== this.#question) return;
      this.#show(answer);
      this.#judged(answer);
    }
  }

  #show(answer) {
    for (const box of this.#boxes) showIn(box, answer);
  }
}

function showIn(box, { verdict, title, detail = '', level }) {
  box.dataset.verdict = verdict;
  box.querySelector('strong').textContent = title;
  box.querySelector('p')?.replaceChildren(detail);
  box.querySelector('.scale').classList.toggle('unrated', !level);
  box.querySelectorAll('.scale i').forEach((dot, i) => {
    dot.classList.toggle('reached', i <= DIFFICULTIES.indexOf(level));
  });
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
    if (verdict === 'winnable')
      yield* difficulty(engine, code, countPegs(position), settings.difficulty);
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

/** `asked` is the level that the generator made the puzzle to, if any. */
async function* difficulty(engine, code, pegs, asked) {
  if (pegs === 1) {
    yield solvable(ONE_PEG, 'Already solved');
  } else if (pegs > MAX_MEASURED_PEGS) {
    yield solvable(TOO_LARGE);
  } else {
    yield solvable('Measuring how hard it is…');
    const figures = await engine.call('analyze', code).catch(() => undefined);
    if (!figures) return yield solvable(TOO_LARGE);
    // A day is easy or hard within its week, and a second scale would seem to contradict that.
    if (asked === 'weekday') return yield solvable(`Today’s has ${inWords(figures, pegs)}`);
    // Ranking a large puzzle takes seconds, and the figures need not wait for it.
    if (!asked) yield solvable(inWords(figures, pegs));
    const level =
      asked ?? (await engine.call('difficultyOf', code, figures.chance).catch(() => undefined));
    yield rating(level, inWords(figures, pegs));
  }
}

function inWords({ solutions, chance }, pegs) {
  const counts = `${counted(pegs - 1, 'jump')}, ${counted(solutions, 'solution')}`;
  return `${counts}. Random play wins ${odds(chance)}.`;
}

function rating(level, figures) {
  if (!level) return solvable(`${figures} ${NO_LEVEL}`);
  const detail = `${figures} By that measure it is ${level} for this board and size.`;
  return { ...solvable(detail, `${SOLVABLE}: ${level}`), level };
}

function odds(chance) {
  if (chance === 1) return 'every game';
  if (chance > 0.5) return 'most games';
  return `about 1 game in ${Math.round(1 / chance).toLocaleString('en-GB')}`;
}
