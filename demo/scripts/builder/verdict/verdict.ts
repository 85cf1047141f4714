import { LatestTask } from '../../../../src/core/latest-task.js';
import { DIFFICULTIES } from '../../../../src/engine/difficulty/grading.js';
import type { Query } from '../../../../src/hosts/embed/query.js';
import { find, findAll } from '../../dom.js';
import { type Answer, CHECKING, type Judge, failure, solvable } from './answer.js';
import { judgeCourse } from './course.js';
import { judgePuzzle } from './puzzle.js';
import { judgeSeries } from './series.js';
import { judgeSheet } from './sheet.js';

/** Lets a burst of key presses pass before a search is started. */
const PAUSE_MS = 80;

const JUDGES: Record<string, Judge> = {
  puzzle: judgePuzzle,
  daily: judgeSeries,
  course: judgeCourse,
  sheet: judgeSheet,
};

/** For an element that makes all its puzzles itself, whatever its settings. */
async function* judgeReadyMade(): AsyncGenerator<Answer, void> {
  yield solvable('Each of its puzzles has a solution.');
}

/** Says whether the latest puzzle, daily, course or sheet can be solved. */
export class Verdict {
  readonly #boxes: HTMLElement[];
  readonly #judged: (answer: Answer) => void;
  readonly #task = new LatestTask((problem) => this.#give(failure(this.#thing, problem)));
  #thing = 'puzzle';
  #question = '';

  /** Each answer is shown in all the `boxes`, and given to `judged`. */
  constructor(boxes: HTMLElement[], judged: (answer: Answer) => void) {
    this.#boxes = boxes;
    this.#judged = judged;
  }

  judge(settings: Query): void {
    const question = JSON.stringify(settings);
    if (question === this.#question) return;
    this.#question = question;
    this.#thing = settings.element ?? 'puzzle';
    this.#show(CHECKING);
    this.#task.start(async (signal) => {
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      if (signal.aborted) return;
      const judge = JUDGES[this.#thing] ?? judgeReadyMade;
      for await (const answer of judge(settings, signal)) {
        if (signal.aborted) return;
        this.#give(answer);
      }
    });
  }

  #give(answer: Answer): void {
    this.#show(answer);
    this.#judged(answer);
  }

  #show({ verdict, title, detail = '', level }: Answer): void {
    const reached = level ? DIFFICULTIES.indexOf(level) : -1;
    for (const box of this.#boxes) {
      box.dataset.verdict = verdict;
      find('strong', box).textContent = title;
      box.querySelector('p')?.replaceChildren(detail);
      find('.scale', box).classList.toggle('unrated', !level);
      findAll('.scale i', box).forEach((dot, i) => dot.classList.toggle('reached', i <= reached));
    }
  }
}
