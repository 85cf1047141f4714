import type { Say } from '../../platform/language/translator.js';
import { download } from '../../platform/browser/download.js';
import { formatCode } from '../../core/rules/code.js';
import { diagram, svgFile } from '../../board/diagram.js';
import type { Paper } from '../print/paper.js';
import { titleOf } from '../print/view/headings.js';
import { seedText } from '../../game/view/seed.js';

/** Downloads one challenge as a stand-alone drawing. */
export function saveSvg(paper: Paper, index: number, say: Say): void {
  const { challenges, heading, seed } = paper;
  const { start } = challenges[index];
  const title = [heading, titleOf(paper, index, say), seed && seedText(seed, say)]
    .filter(Boolean)
    .join(' – ');
  const text = svgFile(diagram(start, { title }), { 'data-puzzle': formatCode(start) });
  download(`peg-solitaire-${index + 1}.svg`, 'image/svg+xml', text);
}
