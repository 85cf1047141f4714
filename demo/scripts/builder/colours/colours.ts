// The palettes and swatches under the preview. Only colours that were chosen are handed on.
import { type TemplateResult, html } from 'lit';
import { live } from 'lit/directives/live.js';
import { COLOURS } from 'virtual:element-facts';
import { omit, pick } from '../../../../src/hosts/embed/query.js';
import { valueOf } from '../controls.js';
import { desk } from '../desk.js';
import { LOOKS } from '../elements.js';
import { field } from '../fields.js';
import { edited, isOnAnotherPage } from '../work.js';
import { contrastWarnings } from './contrast.js';
import { SWATCHES, resolveColours } from './drawn-colours.js';
import { PALETTES, type Palette } from './palettes.js';

const prefersDark = matchMedia('(prefers-color-scheme: dark)');
prefersDark.addEventListener('change', () => desk.changed());

/** The owner's own colours join these, so that trying another palette loses nothing. */
const palettes = { ...PALETTES };

/** A frame cannot follow its page, so it is light unless it is told otherwise. */
export function themeOnShow(): string {
  const theme = desk.work.attributes.theme?.trim().toLowerCase();
  if (theme === 'light' || theme === 'dark') return theme;
  const followsPage = theme || !isOnAnotherPage(desk.work);
  return followsPage && prefersDark.matches ? 'dark' : 'light';
}

function usePalette({ theme, colours }: Palette): void {
  const { attributes, style } = desk.work;
  desk.change({
    attributes: edited(attributes, { theme }),
    style: { ...omit(style, COLOURS), ...colours },
  });
}

export function coloursView(): TemplateResult {
  const { attributes, style } = desk.work;
  const colours = pick(style, COLOURS);
  const isInUse = (palette: Palette): boolean =>
    COLOURS.every((name) => palette.colours[name] === colours[name]);
  if (!Object.values(PALETTES).some(isInUse))
    palettes['Your own'] = { theme: attributes.theme ?? '', colours };
  const { chosen, drawn } = resolveColours(`${themeOnShow()} ${attributes.look ?? ''}`, colours);

  const paletteButton = ([name, palette]: [string, Palette]): TemplateResult =>
    html`<button
      type="button"
      title=${name}
      aria-label="Colours: ${name}"
      aria-pressed=${isInUse(palette)}
      .style=${Object.entries(palette.colours)
        .map((entry) => entry.join(':'))
        .join(';')}
      @click=${() => usePalette(palette)}
    ></button>`;
  // A colour that suits one theme's other colours may vanish among those of the other.
  const swatch = ([name, [label]]: [string, string[]]): TemplateResult =>
    html`<label>
      <input
        type="color"
        name=${name}
        .value=${live(chosen[name] ?? drawn[name])}
        @input=${(event: Event) => desk.edit({ theme: themeOnShow() }, { [name]: valueOf(event) })}
      />
      ${label}
    </label>`;

  return html`<div id="colours" role="group" aria-label="Colours">
    <div class="palettes">${Object.entries(palettes).map(paletteButton)}</div>
    <div class="swatches">${Object.entries(SWATCHES).map(swatch)}</div>
    <div class="fields">${LOOKS.map(field)}</div>
    <p id="contrast" class="warning" role="status">${contrastWarnings(chosen, drawn).join(' ')}</p>
  </div>`;
}
