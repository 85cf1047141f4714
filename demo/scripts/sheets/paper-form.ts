import { LANGUAGES } from 'virtual:element-facts';
import { fieldOf, find } from '../dom.js';
import { translateHeadings } from './level-headings.js';
import type { PageState } from './state.js';

/** The heading of the sheet on show, and what all the sheets' paper has in common. */
export function enablePaperForm(state: PageState): void {
  const form = find('#paper');
  const [heading, lang, perPage] = ['heading', 'lang', 'per-page'].map((name) =>
    fieldOf(form, name),
  );
  const solutions = fieldOf<HTMLInputElement>(form, 'solutions');
  lang.append(...LANGUAGES.map(optionFor));

  function draw(): void {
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

function optionFor(language: string): HTMLOptionElement {
  const name = new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language;
  const option = new Option(name[0].toUpperCase() + name.slice(1), language);
  option.lang = language;
  return option;
}
