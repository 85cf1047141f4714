import { LANGUAGES } from 'virtual:element-facts';
import type { Query } from '../../../src/hosts/embed/query.js';
import { find, findAll } from '../dom.js';
import { translateHeadings } from './slots.js';
import { state } from './state.js';

/** A `.setting` field shows and changes the setting of its name. An empty box gives `data-off`. */
export function enableFields(): void {
  find('[name="lang"]').append(...LANGUAGES.map(optionFor));
  for (const field of findAll<HTMLInputElement>('.setting')) {
    const { name, type, dataset } = field;
    field.addEventListener('input', () => {
      const value = type === 'checkbox' && !field.checked ? dataset.off! : field.value;
      state.change({
        [name === 'heading' ? state.shown.heading : name]: value,
        ...(name === 'lang' && translateHeadings(state.settings, state.language, value)),
      });
    });
    state.watch(() => {
      const { settings, shown, language = '' } = state;
      const ofShown: Query = { heading: settings[shown.heading], show: shown.code, lang: language };
      const value = { ...settings, ...ofShown }[name] ?? '';
      if (type === 'checkbox' || type === 'radio') field.checked = field.value === value;
      else if (field.value !== value) field.value = value;
    });
  }
}

function optionFor(language: string): HTMLOptionElement {
  const name = new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language;
  const option = new Option(name[0].toUpperCase() + name.slice(1), language);
  option.lang = language;
  return option;
}
