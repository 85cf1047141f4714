import { render } from 'lit';
import type { Say } from '../../locales/translator.js';
import { download } from '../../platform/download.js';
import { formatCode } from '../../rules/code.js';
import { type Paper, diagram } from '../../view/paper.js';
import { seedText } from '../../view/seed.js';

/** Downloads one challenge as a stand-alone drawing. */
export function saveSvg({ challenges, heading, seed }: Paper, index: number, say: Say): void {
  const { start } = challenges[index];
  const number = index + 1;
  const title = [heading, say('challenge', { number }), seed && seedText(seed, say)]
    .filter(Boolean)
    .join(' – ');
  const holder = document.createElement('div');
  // XML has no way to write control characters or half a surrogate pair.
  render(diagram(start, title.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ')), holder);
  const drawing = holder.querySelector('svg')!;
  drawing.setAttribute('width', '400');
  drawing.dataset.puzzle = formatCode(start);
  const text = new XMLSerializer().serializeToString(drawing).replace(/<!--.*?-->/g, '');
  download(`peg-solitaire-${number}.svg`, 'image/svg+xml', text);
}
