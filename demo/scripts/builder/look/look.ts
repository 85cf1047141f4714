import { type Field, announce, fieldOf, find, onField } from '../../dom.js';
import { restoreFields } from '../kept-work.js';
import { contrastWarnings } from './contrast.js';
import { DrawnColours, SWATCHES } from './drawn-colours.js';
import { type Colours, PALETTES, type Palette, THEMES, type Theme } from './palettes.js';

const OWN = 'own';
const SWATCH_VALUE = /^#[\da-f]{6}$/;

const readTheme = (text: string | null): Theme | '' => THEMES.find((theme) => theme === text) ?? '';

/** The form for the look, theme and colours. Only colours that were chosen are handed on. */
export class Look {
  /** Each entry of the Colours list as it was left, so that passing through the list loses none. */
  readonly #palettes = { ...PALETTES };
  readonly #form: HTMLElement;
  readonly #paletteList: HTMLSelectElement;
  readonly #themeList: HTMLSelectElement;
  readonly #drawn = new DrawnColours();
  readonly #prefersDark = matchMedia('(prefers-color-scheme: dark)');

  constructor(form: HTMLElement, changed: () => void) {
    this.#form = form;
    this.#paletteList = fieldOf(form, 'palette');
    this.#themeList = fieldOf(form, 'theme');
    onField(form, 'input', (field) => {
      this.#take(field);
      this.#show();
      changed();
    });
    this.#prefersDark.addEventListener('change', () => this.#show());
    this.#show();
  }

  /** The `look` attribute: empty for wood. */
  get name(): string {
    return fieldOf(this.#form, 'look').value;
  }

  get theme(): Theme | '' {
    return this.#palette.theme;
  }

  get colours(): Colours {
    return this.#palette.colours;
  }

  /** What `restore` needs, as names and values. */
  get work(): string[][] {
    const own = this.#palettes[OWN];
    return Object.entries({
      ...(this.name && { look: this.name }),
      palette: this.#paletteList.value,
      theme: this.theme,
      ...(own && { 'own-theme': own.theme, ...own.colours }),
    });
  }

  restore(work: URLSearchParams): void {
    const colours = SWATCHES.map((name) => [name, work.get(name) ?? ''] as const).filter(
      ([, value]) => SWATCH_VALUE.test(value),
    );
    if (colours.length) {
      this.#keepOwn({
        theme: readTheme(work.get('own-theme')),
        colours: Object.fromEntries(colours),
      });
    }
    restoreFields([fieldOf(this.#form, 'look'), this.#paletteList], work);
    this.#themeList.value = this.theme;
    restoreFields([this.#themeList], work);
    this.#take(this.#themeList);
    this.#show();
  }

  get #palette(): Palette {
    return this.#palettes[this.#paletteList.value];
  }

  get #themeOnShow(): Theme {
    return this.theme || (this.#prefersDark.matches ? 'dark' : 'light');
  }

  #take({ name, value, type }: Field): void {
    if (name === 'theme') {
      this.#palettes[this.#paletteList.value] = { ...this.#palette, theme: readTheme(value) };
    } else if (type === 'color') {
      // A colour that suits one theme's other colours may vanish among those of the other.
      this.#keepOwn({ theme: this.#themeOnShow, colours: { ...this.colours, [name]: value } });
      this.#paletteList.value = OWN;
    }
  }

  #keepOwn(palette: Palette): void {
    if (!this.#palettes[OWN]) this.#paletteList.add(new Option('Your own', OWN));
    this.#palettes[OWN] = palette;
  }

  #show(): void {
    const chosen = this.colours;
    const drawn = this.#drawn.with(this.name, this.#themeOnShow, chosen);
    this.#themeList.value = this.theme;
    for (const name of SWATCHES) fieldOf(this.#form, name).value = chosen[name] ?? drawn[name];
    announce(find('#contrast-warning'), contrastWarnings(chosen, drawn).join(' '));
  }
}
