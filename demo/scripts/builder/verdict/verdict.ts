// Whether the work can be solved. Whether its settings can be read is for the preview to say.
import { type TemplateResult, html } from 'lit';
import { LatestTask } from '../../../../src/core/latest-task.js';
import { readPuzzleList } from '../../../../src/core/reading/puzzle-list.js';
import { todayIn } from '../../../../src/engine/daily/series.js';
import { describeBadSpecial } from '../../../../src/engine/daily/specials.js';
import { type Query, SERIES, pick } from '../../../../src/hosts/embed/query.js';
import { seriesOf } from '../../jobs/jobs.js';
import { runJob } from '../../jobs/run.js';
import { inEnglish, isBadInput } from '../../problems.js';
import { longDate } from '../days/dates.js';
import { desk } from '../desk.js';
import { nounOf } from '../elements.js';
import { CHOOSING } from '../kinds.js';
import { preview } from '../preview.js';
import { type Answer, NOT_KNOWN, judgePuzzle } from './puzzle.js';

/** Gives what is known, each answer fuller than the last. It gives none if there is nothing to say. */
type Judge = (settings: Query, signal: AbortSignal) => AsyncGenerator<Answer, void>;

/** Lets a burst of key presses pass before a search is started. */
const PAUSE_MS = 80;
/** A date field gives the year 26 for "26". */
const EARLIEST_START = '2000-01-01';
const CHECKING: Answer = { tone: 'checking', title: 'Checking…' };

const JUDGES: Record<string, Judge> = {
  puzzle: judgePuzzle,
  daily: judgeSeries,
  course: judgeCourse,
};

const fault = (detail: string): Answer => ({
  tone: 'fault',
  title: `Not a ${nounOf(desk.work.tag)} yet`,
  detail,
});

async function* judgeSeries(settings: Query, signal: AbortSignal): ReturnType<Judge> {
  const series = seriesOf(settings);
  if (series.since < EARLIEST_START)
    return yield fault('The first day must be in 2000 or later. Write its year in full.');
  const bad = [...series.badSpecials];
  for (const [entry, { puzzle }] of Object.entries(series.specials)) {
    const code = await runJob('faultOfSpecial', [puzzle], { signal });
    if (code) bad.push({ entry, code, values: {} });
  }
  if (bad.length) {
    const detail = bad.map(describeBadSpecial).join(' ');
    yield { tone: 'warning', title: 'A special cannot be used', detail };
  } else if (series.since > todayIn(series)) {
    const detail = `Until ${longDate(series.since)}, readers see only when it starts.`;
    yield { tone: 'warning', title: 'Not started yet', detail };
  }
}

async function* judgeCourse({ puzzles }: Query, signal: AbortSignal): ReturnType<Judge> {
  for (const [index, { puzzle }] of readPuzzleList(puzzles).entries()) {
    const verdict = await runJob('solve', [puzzle], { signal });
    if (verdict === 'lost') return yield fault(`Entry ${index + 1} cannot be solved.`);
    if (verdict === 'unknown') yield { ...NOT_KNOWN, title: `Entry ${index + 1} is not known` };
  }
}

let question = '';
let answer = CHECKING;

function give(given: Answer): void {
  answer = given;
  desk.changed();
}

const judging = new LatestTask((problem) => {
  const detail = inEnglish(problem);
  give(isBadInput(problem) ? fault(detail) : { tone: 'warning', title: 'Not checked', detail });
});

/** What is known of the work so far. It starts to find out if the work has changed. */
export function verdict(): Answer {
  const { tag, attributes } = desk.work;
  const settings = pick(attributes, [...CHOOSING, ...SERIES, 'puzzles']);
  const asked = JSON.stringify([tag, settings]);
  if (asked !== question) {
    [question, answer] = [asked, CHECKING];
    judging.start(async (signal) => {
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      if (signal.aborted) return;
      for await (const next of JUDGES[nounOf(tag)]?.(settings, signal) ?? [])
        if (!signal.aborted) give(next);
    });
  }
  // The judge's words come first, as the preview's are in the language of the owner's page.
  return preview.fault && answer.tone !== 'fault' ? fault(preview.fault) : answer;
}

export function verdictView(): TemplateResult {
  const { tone, title, detail } = verdict();
  return html`<p id="verdict" class=${tone} role="status" tabindex="0">
    <strong>${title}</strong> ${detail}
  </p>`;
}
