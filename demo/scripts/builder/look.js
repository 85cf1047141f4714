import { COLOURS } from 'virtual:element-facts';
import { BUILT_IN, PALETTES } from './palettes.js';

/** The form for the theme and colours. Only colours that were chosen are handed on. */
export class Look {
  colours = {};
  #fields;
  #prefersDark = matchMedia('(prefers-color-scheme: dark)');

  constructor(form, changed) {
    this.#fields = form.elements;
    form.addEventListener('input', ({ target }) => {
      this.#take(target);
      this.#showColours();
      changed();
    });
    this.#prefersDark.addEventListener('change', () => this.#showColours());
    this.#showColours();
  }

  get theme() {
    return this.#fields.theme.value;
  }

  get #themeOnShow() {
    return this.theme || (this.#prefersDark.matches ? 'dark' : 'light');
  }

  #take({ name, value, type }) {
    if (name === 'palette') {
      this.colours = PALETTES[value].colours;
      this.#fields.theme.value = PALETTES[value].theme;
    } else if (type === 'color') {
      this.colours = { ...this.colours, [name]: value };
      // A colour that suits one theme's other colours may vanish among those of the other.
      this.#fields.theme.value = this.#themeOnShow;
      this.#fields.palette.value = 'own';
    }
  }

  #showColours() {
    const shown = { ...BUILT_IN[this.#themeOnShow], ...this.colours };
    for (const name of COLOURS) {
      const swatch = this.#fields[name];
      if (swatch) swatch.value = shown[name];
    }
  }
}
