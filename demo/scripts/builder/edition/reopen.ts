import { DEFAULT_SINCE } from '../../../../src/engine/daily/series.js';
import { addressOf } from '../../../../src/hosts/embed/address.js';
import { DAILY } from '../../../../src/hosts/embed/elements.js';
import { type Field, find, showFault } from '../../dom.js';

const NO_DAILY = 'That is not a daily’s tag or shortcode. Copy it whole from your page.';

/** Opens a series that has been published, from its tag or its shortcode. */
export function enableReopening(): void {
  const field = find<Field>('#published');
  find('#reopen').addEventListener('click', () => {
    const markup = field.value
      .replace(/=[“”„]([^"“”]*)[“”″]/g, '="$1"')
      .replace(/ time_?zone=/i, ' time-zone=')
      .replace(/\[peg_solitaire_daily(.*)\]/s, `<${DAILY}$1>`);
    const daily = new DOMParser().parseFromString(markup, 'text/html').querySelector(DAILY);
    showFault(field, daily ? '' : NO_DAILY);
    if (!daily) return;
    const settings = Object.fromEntries(
      [...daily.attributes].map(({ name, value }) => [name, value]),
    );
    // This page gives every series a seed, so it would turn this one into another.
    if (!settings.seed?.trim())
      return showFault(field, 'That daily has no seed, so it cannot be opened here.');
    if (settings.specials?.length > find<HTMLTextAreaElement>('#specials').maxLength)
      return showFault(field, 'That daily has more specials than this page can hold.');
    location.assign(addressOf('build.html', { since: DEFAULT_SINCE, ...settings, want: 'series' }));
  });
}
