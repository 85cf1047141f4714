import { LANGUAGES } from 'virtual:element-facts';
import { translateHeadings } from './level-headings.js';

/** The heading of the sheet on show, and what all the sheets' paper has in common. */
export function enablePaperForm(state) {
  const form = document.querySelector('#paper');
  const { heading, solutions, lang, 'per-page': perPage } = form.elements;
  lang.append(...LANGUAGES.map(optionFor));

  function draw() {
    const { settings, shown } = state;
    const text = settings[shown.heading] ?? '';
    if (heading.value !== text) heading.value = text;
    solutions.checked = settings.solutions !== 'none';
    perPage.value = settings['per-page'] ?? '';
    lang.value = state.language ?? '';
  }

  form.addEventListener('submit', (event) => event.preventDefault());
  form.addEventListener('input', ({ target }) =>
    state.change({
      [state.shown.heading]: heading.value,
      solutions: solutions.checked ? '' : 'none',
      'per-page': perPage.value,
      lang: lang.value,
      ...(target === lang && translateHeadings(state.settings, state.language, lang.value)),
    }),
  );
  state.addEventListener('change', draw);
  draw();
}

function optionFor(language) {
  const name = new Intl.DisplayNames(language, { type: 'language' }).of(language);
  const option = new Option(name[0].toUpperCase() + name.slice(1), language);
  option.lang = language;
  return option;
}
