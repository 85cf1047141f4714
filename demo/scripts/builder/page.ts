// The whole page is drawn from the work on the desk, and drawn again after each change.
import { type TemplateResult, html, nothing, render } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { DAILY, GAME, TEASER, type Tag } from '../../../src/hosts/embed/elements.js';
import { find } from '../dom.js';
import { coloursView } from './colours/colours.js';
import { button, radios } from './controls.js';
import { copyingView } from './copying.js';
import { dayToPreview, daysView } from './days/days.js';
import { desk } from './desk.js';
import { drawingView } from './draw/drawing-form.js';
import { OFFERED, fieldsOf, nounOf, offerOf } from './elements.js';
import { field } from './fields.js';
import { KINDS, kindOf, newSeed } from './kinds.js';
import { openingView, seriesView, startAfresh } from './opening.js';
import { preview } from './preview.js';
import { spaceView } from './space.js';
import { verdictView } from './verdict/verdict.js';

const tagNamed = (noun: string): Tag | undefined => OFFERED.find((tag) => nounOf(tag) === noun);

const fields = (names: string[]): unknown => repeat(names, (name) => name, field);

function whatView(): TemplateResult {
  const { tag } = desk.work;
  const set = (noun: string): void => desk.show(tagNamed(noun)!);
  const labels = Object.fromEntries(OFFERED.map((one) => [nounOf(one), offerOf(one).label]));
  const { note } = offerOf(tag);
  return html`<h1>Build your own</h1>
    ${openingView()}
    ${radios({ name: 'element', label: 'What to build', value: nounOf(tag), set }, labels)}
    ${note ? html`<p class="note">${note}</p>` : nothing}
    ${tag === GAME ? puzzleView() : firstFields()} ${tag === DAILY ? seriesView() : nothing}`;
}

function firstFields(): TemplateResult {
  const { work } = desk;
  const offered = fieldsOf(work);
  const isRandom = offered.includes('start-size') && !('daily' in work.attributes);
  return html`<div class="fields">
    ${fields(offerOf(work.tag).first.filter((name) => offered.includes(name)))}
    ${isRandom ? button('another', 'Another one', () => desk.edit({ seed: newSeed() })) : nothing}
  </div>`;
}

function puzzleView(): TemplateResult {
  const { attributes } = desk.work;
  const value = kindOf(attributes);
  const set = (kind: string): void => desk.chooseKind(kind, preview.code);
  const labels = Object.fromEntries(
    Object.entries(KINDS).map(([kind, { label }]) => [kind, label]),
  );
  const kinds = radios({ name: 'kind', label: 'Kind of puzzle', value, set }, labels);
  return html`${kinds} ${value === 'draw' ? drawingView() : [firstFields(), verdictView()]}`;
}

function moreView(): TemplateResult {
  const { work } = desk;
  const elsewhere = [...offerOf(work.tag).first, ...(work.tag === DAILY ? ['specials'] : [])];
  const names = fieldsOf(work).filter((name) => !elsewhere.includes(name));
  return html`<details id="more">
    <summary>More settings</summary>
    <div class="fields">${fields(names)}</div>
    <p>${button('afresh', 'Start afresh', startAfresh, 'link')}</p>
  </details>`;
}

function draw(): void {
  const { work } = desk;
  preview.show(work, work.tag === TEASER ? { href: '#stage' } : dayToPreview());
  render(
    html`<div id="what" class="steps">${whatView()}</div>
      <section id="preview" class="steps" aria-label="Preview">
        ${preview.view()} ${coloursView()}
      </section>
      <div id="finish" class="steps">
        ${spaceView()}
        <div>${work.tag === DAILY ? daysView() : nothing} ${moreView()}</div>
        ${copyingView()}
      </div>`,
    find('#workshop'),
  );
  preview.fit(work);
}

/** The site's links name an element or a kind of puzzle: `#course`, `#draw`. */
function followLink(): void {
  const name = location.hash.slice(1);
  const isKind = Object.hasOwn(KINDS, name);
  desk.show(isKind ? GAME : (tagNamed(name) ?? desk.work.tag));
  if (isKind) desk.chooseKind(name);
  // A reload must come back to the work, and not to the link.
  if (name) history.replaceState(null, '', location.pathname);
}

followLink();
desk.changed = draw;
addEventListener('hashchange', followLink);
draw();
