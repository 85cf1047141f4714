// The verdict on a sheet: whether it can be made.
import { MAX_COUNT_ON_SCREEN, readSheetRecipe, translator } from '../../rules.js';

const invalid = (detail) => ({ verdict: 'invalid', title: 'Not a sheet yet', detail });

/** Yields the answer in the form that `Verdict` shows. */
export async function* sheetAnswers(engine, attributes) {
  const settings = { ...attributes, startSize: attributes['start-size'] };
  try {
    // The engine would make more challenges than the element shows.
    readSheetRecipe(settings, MAX_COUNT_ON_SCREEN);
  } catch ({ code, values }) {
    return yield invalid(translator('en').say(code, values));
  }
  yield { verdict: 'checking', title: 'Checking…' };
  try {
    const { length } = await engine.call('generateSheet', settings);
    const detail = length === 1 ? 'One challenge.' : `${length} challenges, each with a solution.`;
    yield { verdict: 'winnable', title: 'Can be solved', detail };
  } catch ({ code, message }) {
    yield code ? invalid(message) : { verdict: 'unknown', title: 'Not checked', detail: message };
  }
}
