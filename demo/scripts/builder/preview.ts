// The live element on a page of a phone's or a desktop's size, scaled down to fit.
import { type TemplateResult, html, nothing } from 'lit';
import { ATTRIBUTES } from 'virtual:element-facts';
import {
  GAME,
  SHEET,
  TEASER,
  type Widget,
  gameOf,
  hasTag,
} from '../../../src/hosts/embed/elements.js';
import { fullHeight } from '../../../src/hosts/embed/frame-height.js';
import { type Query, omit, pick } from '../../../src/hosts/embed/query.js';
import { applyUrlSettings } from '../../../src/hosts/embed/url-settings.js';
import { find, make } from '../dom.js';
import { themeOnShow } from './colours/colours.js';
import { button, pageControl, radios } from './controls.js';
import { desk } from './desk.js';
import type { Work } from './work.js';

/** The room in a page's column. */
const SCREENS: Record<string, { width: number; height: number }> = {
  phone: { width: 360, height: 600 },
  desktop: { width: 800, height: 704 },
};
/** The widths that the elements take by themselves. */
const OWN_WIDTHS: Query = { [SHEET]: '900px', [TEASER]: '728px' };
/** A change of these keeps the element, and so its game. */
const COSMETIC = ['heading', 'theme', 'look', 'labels', 'lang'];

class Preview {
  /** What the element has said is wrong with its settings. */
  fault = '';
  #widget: Widget | undefined;
  #made = '';
  #settings = '';
  /** What the settings gave. The element's own buttons, such as New game, can lead away from it. */
  #built = '';
  readonly #screen = pageControl('screen', 'Preview as on', innerWidth < 860 ? 'phone' : 'desktop');
  readonly #page = make('div', { id: 'page' });

  constructor() {
    for (const type of ['peg-change', 'peg-sheet'])
      this.#page.addEventListener(type, () => desk.changed());
    addEventListener('resize', () => desk.changed());
    // A sheet grows by itself while it is being made.
    new ResizeObserver(() => requestAnimationFrame(() => desk.changed())).observe(this.#page);
  }

  /** The code of the puzzle or the sheet on show. Empty for other elements, which have many. */
  get code(): string {
    const widget = this.#widget;
    if (hasTag(widget, SHEET)) return widget.sheetCode ?? '';
    return (hasTag(widget, GAME) && gameOf(widget)?.puzzle) || '';
  }

  /** `extra` are settings for the preview alone. */
  show({ tag, attributes, style }: Work, extra: Query): void {
    const own = pick(attributes, [...ATTRIBUTES[tag], 'lang']);
    const settings = { ...own, theme: own.theme ?? themeOnShow(), ...extra, storage: 'none' };
    const made = JSON.stringify([tag, omit(settings, COSMETIC)]);
    const mayBeMended = this.fault && JSON.stringify(settings) !== this.#settings;
    const isNew = made !== this.#made || mayBeMended;
    [this.#made, this.#settings] = [made, JSON.stringify(settings)];
    const widget = isNew ? document.createElement(tag) : this.#widget!;
    widget.style.cssText = '';
    applyUrlSettings(widget, settings);
    for (const [name, value] of Object.entries(style))
      if (/^--|width$|height$/.test(name)) widget.style.setProperty(name, value);
    if (isNew) this.#replaceWidget(widget);
  }

  view(): TemplateResult {
    const strayed = html`This is no longer what you built.
    ${desk.work.tag === SHEET ? button('keep', 'Keep this one', () => this.#keepSheet()) : nothing}
    ${button('show-mine', 'Show mine again', () => this.#startAgain())}`;
    const hasStrayed = this.#built && this.code && this.code !== this.#built;
    return html`<div id="stage">${this.#page}</div>
      <p id="strayed" class="actions note" role="status">${hasStrayed ? strayed : nothing}</p>
      <div class="caption">
        <p id="measures" class="note"></p>
        ${radios(this.#screen, { phone: 'Phone', desktop: 'Desktop' })}
      </div>`;
  }

  /** Call it once the page is drawn. The element would go by the real screen, so it is given its size. */
  fit({ tag, attributes, style, form }: Work): void {
    const [page, widget, stage] = [this.#page, this.#widget!, find('#stage')];
    const screen = SCREENS[this.#screen.value];
    const box =
      screen === SCREENS.desktop && style.width?.endsWith('px') ? parseFloat(style.width) : 0;
    page.style.width = `${Math.max(screen.width, box || 0)}px`;
    page.style.maxHeight = tag === SHEET ? `${screen.height}px` : '';
    if (form === 'link') Object.assign(widget.style, { width: '100%', height: '' });
    widget.style.width ||= `min(100%, ${OWN_WIDTHS[tag] ?? '560px'})`;
    if (tag !== SHEET) {
      const full = fullHeight(tag, attributes.controls, widget.offsetWidth);
      widget.style.height ||= `${Math.min(full, screen.height)}px`;
    }
    const room = parseFloat(getComputedStyle(stage).maxHeight);
    const scale = Math.min(1, stage.clientWidth / page.offsetWidth, room / page.offsetHeight);
    page.style.transform = `scale(${scale})`;
    stage.style.height = `${page.offsetHeight * scale}px`;
    const size = `${widget.offsetWidth} × ${widget.offsetHeight} px`;
    find('#measures').textContent =
      scale < 1 ? `${size}, shown at ${Math.round(scale * 100)}%` : size;
  }

  async #replaceWidget(widget: Widget): Promise<void> {
    [this.#widget, this.fault, this.#built] = [widget, '', ''];
    (widget as HTMLElement).addEventListener('peg-error', ({ detail }) => {
      // A daily plays on without a bad special, and the verdict names it.
      if (widget !== this.#widget || detail.attribute === 'specials') return;
      this.fault = detail.message;
      desk.changed();
    });
    this.#page.replaceChildren(widget);
    await widget.ready;
    if (widget !== this.#widget) return;
    this.#built = this.code;
    desk.changed();
  }

  #keepSheet(): void {
    desk.edit({ code: this.code });
    this.focus();
  }

  #startAgain(): void {
    this.#made = '';
    desk.changed();
    this.focus();
  }

  async focus(): Promise<void> {
    const widget = this.#widget!;
    await widget.ready;
    find('#stage').scrollIntoView({ block: 'nearest' });
    widget.focus();
  }
}

export const preview = new Preview();
