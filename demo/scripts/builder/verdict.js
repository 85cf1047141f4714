import { Drawing } from '../drawing.js';
import { EngineThread } from '../engine-thread.js';

/** Beyond this, counting nearly always takes many seconds and is then refused. */
const MAX_MEASURED_PEGS = 22;
/** Each level with the most games that random play takes for one win. */
const LEVELS = [
  ['gentle', 50],
  ['tricky', 1000],
  ['tough', 20_000],
  ['fiendish', Infinity],
];
/** Lets a burst of key presses pass before a search is started. */
const PAUSE_MS = 80;

const CHECKING = { verdict: 'checking', title: 'Checking…' };
const SOLVABLE = 'Can be solved';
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
    const question = (this.#question = { text });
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
    const drawing = Drawing.fromCode(code);
    if (verdict === 'winnable') yield* difficulty(engine, code, drawing.pegs.length);
    else if (verdict === 'lost') yield await whyLost(engine, code, drawing);
    else
      yield {
        verdict,
        title: 'Not known',
        detail: 'The search ended without a proof either way. Try fewer pegs.',
      };
  } catch ({ code, message }) {
    yield code
      ? { verdict: 'invalid', title: 'Not a puzzle yet', detail: message }
      : { verdict: 'unknown', title: 'Not checked', detail: message };
  }
}

async function whyLost(engine, code, { ring }) {
  const canJump = (await engine.call('legalJumps', code)).length > 0;
  const detail = canJump
    ? `No order of jumps leaves one peg${ring ? ' on the ring' : ''}.`
    : 'No peg can jump.';
  return { verdict: 'lost', title: 'Cannot be solved', detail };
}

async function* difficulty(engine, code, pegs) {
  const answer = (detail, title = SOLVABLE) => ({ verdict: 'winnable', title, detail });
  if (pegs === 1)
    return yield answer(
      'One peg leaves nothing to play. In a typed puzzle, x is a peg and o is an empty hole.',
      'Already solved',
    );
  if (pegs > MAX_MEASURED_PEGS) return yield answer(TOO_LARGE);
  yield answer('Measuring how hard it is…');
  const figures = await engine.call('analyze', code).catch(() => undefined);
  if (!figures) return yield answer(TOO_LARGE);

  const { solutions, chance } = figures;
  const level = LEVELS.findIndex(([, games]) => 1 / chance <= games);
  const detail = `${counted(pegs - 1, 'jump')}, ${counted(solutions, 'solution')}. Random play wins ${odds(chance)}. The rating measures that, not how people play.`;
  yield { ...answer(detail, `${SOLVABLE}: ${LEVELS[level][0]}`), level };
}

function odds(chance) {
  if (chance === 1) return 'every game';
  if (chance > 0.5) return 'most games';
  return `about 1 game in ${Math.round(1 / chance).toLocaleString('en-GB')}`;
}
