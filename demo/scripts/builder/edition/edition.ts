import { type DailySeries, todayIn } from '../../../../src/engine/daily/series.js';
import { type Query, pick } from '../../../../src/hosts/embed/query.js';
import { type Field, find } from '../../dom.js';
import { seriesOf } from '../../jobs/jobs.js';
import { Calendar } from './calendar.js';
import { PaperEdition } from './paper.js';
import { SpecialForm } from './special-form.js';

/** What an editor does with the days of their series: look ahead, play, replace and print. */
export class Edition {
  readonly #calendar: Calendar;
  readonly #specialForm: SpecialForm;
  readonly #paper = new PaperEdition();
  #pressed = '';

  constructor(specials: Field, changed: () => void) {
    this.#specialForm = new SpecialForm(specials, changed);
    this.#calendar = new Calendar((date) => {
      this.#pressed = date;
      changed();
    });
    find('#play-day').addEventListener('click', () => {
      const preview = find('#screen > *');
      preview.scrollIntoView({ block: 'nearest' });
      preview.focus();
    });
  }

  /** Gives the date that the preview must be told, if it would not open that day by itself. */
  show(settings: Query): string | undefined {
    const series = usableSeries(settings);
    if (!series) return undefined;
    const today = todayIn(series, new Date());
    const first = series.since > today ? series.since : today;
    const chosen = this.#pressed >= series.since ? this.#pressed : first;
    this.#calendar.show(pick(settings, ['board', 'seed', 'since', 'specials']), first, chosen);
    this.#specialForm.show(chosen);
    this.#paper.show(settings, chosen);
    return chosen === today ? undefined : chosen;
  }
}

/** The verdict says what is wrong with the others. */
function usableSeries(settings: Query): DailySeries | undefined {
  try {
    return seriesOf(settings);
  } catch {
    return undefined;
  }
}
