import { diagram, svgFile } from '../../board/diagram.js';
import { formatCode } from '../../core/rules/code.js';
import type { Paper } from '../../game/parts.js';
import { seedText } from '../../game/result/names.js';
import { download } from '../../platform/browser/download.js';
import type { Say } from '../../platform/language/translator.js';
import { titleOf } from './view/headings.js';

export function saveSvg(paper: Paper, index: number, say: Say): void {
  const { challenges, heading, seed } = paper;
  const { start } = challenges[index];
  const title = [heading, titleOf(paper, index, say), seed && seedText(seed, say)]
    .filter(Boolean)
    .join(' – ');
  const text = svgFile(diagram(start, { title }), { 'data-puzzle': formatCode(start) });
  download(`peg-solitaire-${index + 1}.svg`, 'image/svg+xml', text);
}
