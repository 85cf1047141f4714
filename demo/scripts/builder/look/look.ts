import { contrastWarnings, readableTexts } from './contrast.js';
import { restoreFields } from '../kept-work.js';
import { BUILT_IN, PALETTES, coloursShown } from './palettes.js';

const OWN = 'own';
const SWATCHES = Object.keys(BUILT_IN.light);
const SWATCH_VALUE = /^#[\da-f]{6}$/;

/** The form for the look, theme and colours. Only colours that were chosen are handed on. */
export class Look {
  /** Each entry of the Colours list as it was left, so that passing through the list loses none. */
  #palettes = { ...PALETTES };
  #form;
  #fields;
  #prefersDark = matchMedia('(prefers-color-scheme: dark)');

  constructor(form, changed) {
    this.#form = form;
    this.#fields = form.elements;
    form.addEventListener('input', ({ target }) => {
      this.#take(target);
      this.#show();
      changed();
    });
    this.#prefersDark.addEventListener('change', () => this.#show());
    this.#show();
  }

  /** The `look` attribute: empty for wood. */
  get name() {
    return this.#fields.look.value;
  }

  get theme() {
    return this.#palette.theme;
  }

  get colours() {
    return this.#palette.colours;
  }

  /** What `restore` needs, as names and values. */
  get work() {
    const own = this.#palettes[OWN];
    return Object.entries({
      ...(this.name && { look: this.name }),
      palette: this.#fields.palette.value,
      theme: this.theme,
      ...(own && { 'own-theme': own.theme, ...own.colours }),
    });
  }

  restore(work) {
    const names = SWATCHES.filter((name) => SWATCH_VALUE.test(work.get(name)));
    if (names.length) {
      this.#keepOwn({
        theme: Object.keys(BUILT_IN).find((theme) => theme === work.get('own-theme')) ?? '',
        colours: Object.fromEntries(names.map((name) => [name, work.get(name)])),
      });
    }
    const { look, palette, theme } = this.#fields;
    restoreFields([look, palette], work);
    theme.value = this.theme;
    restoreFields([theme], work);
    this.#take(theme);
    this.#show();
  }

  get #palette() {
    return this.#palettes[this.#fields.palette.value];
  }

  get #themeOnShow() {
    return this.theme || (this.#prefersDark.matches ? 'dark' : 'light');
  }

  #take({ name, value, type }) {
    if (name === 'theme') {
      this.#palettes[this.#fields.palette.value] = { ...this.#palette, theme: value };
    } else if (type === 'color') {
      // A colour that suits one theme's other colours may vanish among those of the other.
      const theme = this.#themeOnShow;
      const chosen = { ...this.colours, [name]: value };
      const texts = name === '--peg-surface' ? readableTexts(this.name, theme, chosen) : {};
      this.#keepOwn({ theme, colours: { ...chosen, ...texts } });
      this.#fields.palette.value = OWN;
    }
  }

  #keepOwn(palette) {
    if (!this.#palettes[OWN]) this.#fields.palette.add(new Option('Your own', OWN));
    this.#palettes[OWN] = palette;
  }

  #show() {
    const colours = coloursShown(this.name, this.#themeOnShow, this.colours);
    this.#fields.theme.value = this.theme;
    for (const name of SWATCHES) this.#fields[name].value = colours[name];
    const warning = this.#form.querySelector('#contrast-warning');
    const text = contrastWarnings(colours).join(' ');
    // A screen reader would say it again at every step of a drag through the colour picker.
    if (warning.textContent !== text) warning.textContent = text;
  }
}
