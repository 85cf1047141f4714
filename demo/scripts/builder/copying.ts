// The text to copy, the page's one main button, and what must be known before pressing it.
import { type TemplateResult, html, nothing } from 'lit';
import { GAME_HOLDERS } from 'virtual:element-facts';
import { DAILY, TEASER } from '../../../src/hosts/embed/elements.js';
import { isOnThisComputer, pick } from '../../../src/hosts/embed/query.js';
import type { Form } from '../../../src/hosts/embed/snippets.js';
import { copyText } from '../../../src/platform/browser/clipboard.js';
import { find } from '../dom.js';
import { radios } from './controls.js';
import { desk } from './desk.js';
import { NEW_SERIES, hasLeftSeries } from './opening.js';
import { cautionsFor } from './text/cautions.js';
import { textOf } from './text/write.js';
import { verdict } from './verdict/verdict.js';
import { isOnAnotherPage } from './work.js';

const FORMS = { tag: 'HTML tag', shortcode: 'WordPress', iframe: 'Iframe', link: 'Link' };
const NOTES: Record<Form, TemplateResult> = {
  tag: html`It loads the script from this site. You can also
    <a href="peg-solitaire.min.js" download>host the script</a> yourself.`,
  shortcode: html`It needs <a href="peg-solitaire-wordpress.zip" download>the plugin</a>, and speaks
    your site’s language.`,
  iframe: html`The first line fits the frame to your page, and tells it your page’s language.`,
  link: html`It opens alone, on this site.`,
};
const COPIED_MS = 4000;

/** The text that has just been copied, and the one that the browser would not copy. */
let copied = '';
let refused = '';
let timer: ReturnType<typeof setTimeout>;

async function copy(text: string): Promise<void> {
  const isCopied = await copyText(text);
  [copied, refused] = isCopied ? [text, ''] : ['', text];
  if (!isCopied) find<HTMLTextAreaElement>('#text').select();
  desk.noteCopied();
  clearTimeout(timer);
  timer = setTimeout(() => {
    copied = '';
    desk.changed();
  }, COPIED_MS);
}

export function copyingView(): TemplateResult {
  const { work } = desk;
  const { tag, form, origin, attributes } = work;
  const { tone, title, detail } = verdict();
  const needsAddress = tag === TEASER && !attributes.href;
  const text = tone === 'fault' || needsAddress ? '' : textOf(work, location.href);
  const isAsPasted = form === origin?.form;
  const cautions = [
    needsAddress && 'Give the address of your daily first.',
    (tone === 'fault' || tone === 'warning') && `${title}. ${detail}`,
    tag === DAILY && hasLeftSeries() && NEW_SERIES,
    ...cautionsFor(work, desk.published || !origin ? desk.daily : undefined),
    text &&
      text === refused &&
      'Your browser would not copy. The text is selected: copy it by hand.',
  ].filter(Boolean);
  const paragraphs = cautions.map((one) => html`<p>${one}</p>`);
  const notes = [
    isAsPasted ? 'Put it in the place of what you pasted.' : NOTES[form],
    form === 'iframe' &&
      GAME_HOLDERS.includes(tag) &&
      ' In a frame, Safari forgets streaks and stars when it is closed.',
    tag === DAILY && isOnAnotherPage(work) && ' A teaser on your site cannot see its wins.',
    text.includes(location.host) &&
      isOnThisComputer() &&
      ' This site’s addresses work only on your own computer.',
  ].filter(Boolean);
  // In a frame or alone, a teaser could not see what was won on the owner's site.
  const forms = tag === TEASER ? pick(FORMS, ['tag', 'shortcode', origin?.form ?? '']) : FORMS;
  const set = (chosen: string): void => desk.change({ form: chosen as Form });

  return html`<section id="copying" class="card" aria-label="Copy">
    ${radios({ name: 'form', label: 'What your site takes', value: form, set }, forms)}
    <div id="cautions" class="warning" role="status">${paragraphs}</div>
    <button
      type="button"
      id="copy"
      class="primary"
      aria-live="polite"
      aria-disabled=${!text}
      @click=${() => text && copy(text)}
    >
      ${text && text === copied ? 'Copied' : `Copy the ${form}`}
    </button>
    <textarea
      id="text"
      rows="2"
      readonly
      aria-label="The ${form}"
      ?hidden=${!text}
      .value=${text}
      @copy=${() => desk.noteCopied()}
    ></textarea>
    ${text ? html`<p class="note">${notes}</p>` : nothing}
  </section>`;
}
