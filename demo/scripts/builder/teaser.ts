import { ATTRIBUTES } from 'virtual:element-facts';
import { TEASER } from '../../../src/hosts/embed/elements.js';
import { type Query, pick } from '../../../src/hosts/embed/query.js';
import { snippetsFor } from '../../../src/hosts/embed/snippets.js';
import { applyUrlSettings } from '../../../src/hosts/embed/url-settings.js';
import { type Field, find } from '../dom.js';

/** The teaser that goes with a daily: its preview, and its tag. */
export function showTeaser(daily: Query, colours: Query, href: string): void {
  const settings = { element: 'teaser', href, ...pick(daily, [...ATTRIBUTES[TEASER], 'lang']) };
  const shown = { ...settings, ...colours, href: '#screen', storage: 'none' };
  const box = find('#teaser-preview');
  const teaser = box.querySelector(TEASER) ?? document.createElement(TEASER);
  applyUrlSettings(teaser, shown);
  if (!teaser.isConnected) box.append(teaser);
  const { tag, shortcode } = snippetsFor(settings, colours, location.href);
  find<Field>('#teaser-tag').value = href && tag;
  find<Field>('#teaser-shortcode').value = href && shortcode;
  find('#teaser-snippets').hidden = !href;
}
