// The room that the element gets on the owner's page. It is the `width` and `height` of its style.
import { type TemplateResult, html, nothing } from 'lit';
import { SHEET } from '../../../src/hosts/embed/elements.js';
import { type Query, omit } from '../../../src/hosts/embed/query.js';
import { SIZE, WITHIN_PAGE } from '../../../src/hosts/embed/snippets.js';
import { input, radios } from './controls.js';
import { desk } from './desk.js';
import { asLength } from './work.js';

const LABELS = { page: 'Page’s width', box: 'A box', own: 'Its own size' };
const styles: Record<string, Query> = {
  page: { width: '100%' },
  box: { width: '728px', height: '500px', ...WITHIN_PAGE },
  own: {},
};

function spaceOf(style: Query): string {
  if (!SIZE.some((side) => side in style)) return 'own';
  return style.width === '100%' && !('height' in style) ? 'page' : 'box';
}

export function spaceView(): TemplateResult | typeof nothing {
  const { tag, style, form } = desk.work;
  if (form === 'link') return nothing;
  const value = spaceOf(style);
  const rest = omit(style, [...SIZE, ...Object.keys(WITHIN_PAGE)]);
  const set = (space: string): void => {
    styles[value] = omit(style, Object.keys(rest));
    desk.change({ style: { ...styles[space], ...rest } });
  };
  const side = (name: string, label: string): TemplateResult =>
    input({
      name,
      label,
      value: style[name]?.replace(/^(\d+)px$/, '$1') ?? '',
      set: (typed) => desk.change({ style: { ...style, [name]: asLength(typed.trim()) } }),
    });
  // A sheet is as tall as its challenges need.
  const offered = tag === SHEET && value !== 'box' ? omit(LABELS, ['box']) : LABELS;
  const sides = html`<div class="fields">
    ${side('width', 'Width in pixels')} ${side('height', 'Height in pixels')}
  </div>`;
  return html`<h2>Its space</h2>
    ${radios({ name: 'space', label: 'Its space', value, set }, offered)}
    ${value === 'box' ? sides : nothing}`;
}
