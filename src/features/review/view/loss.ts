/** Why a position is lost, on the board and in words. */

import { nothing, svg } from 'lit';
import { dashedRing, mark, translate } from '../../../board/drawing/pieces.js';
import { geometry } from '../../../board/geometry.js';
import { type Position, hasPeg } from '../../../core/rules/position.js';
import { type Colouring, colouringsOf, finishesAllowed } from '../../../engine/review/colours.js';
import type { Loss } from '../../../engine/review/why-lost.js';
import { type Sentences, spoken } from '../../../game/player/sentence.js';
import type { Say } from '../../../platform/language/translator.js';
import { unbroken } from '../../../platform/ui/text.js';

/** The three colours also differ in shape, so that the words can name them. */
const COLOURS = [
  { sign: '●', path: 'M0-17a17 17 0 1 0 .01 0z', fill: '#e5484d' },
  { sign: '▲', path: 'M0-21 20 14h-40z', fill: '#ffd23f' },
  { sign: '■', path: 'M-15-15h30v30h-30z', fill: '#3fc380' },
];

/** The one that shows the loss by itself, where there is such a one. */
function tellingColouring(position: Position): { colouring: Colouring; isEnough: boolean } {
  const all = colouringsOf(position);
  const telling = all.find((one) => !finishesAllowed(position, [one]).length);
  return { colouring: telling ?? all[0], isEnough: !!telling };
}

export function lossMarks(position: Position, loss: Loss | null | undefined): unknown {
  const { points } = geometry(position.board);
  switch (loss?.reason) {
    case 'ring':
      return loss.holes.map((hole) => mark(points[hole], 'winning', '', 0.8));
    case 'stranded':
      return loss.holes.map((hole) => dashedRing(points[hole]));
    case 'colours':
      return tellingColouring(position).colouring.colours.map((colour, hole) => {
        const { path, fill } = COLOURS[colour];
        const scale = hasPeg(position, hole) ? 1 : 0.6;
        const place = `${translate(points[hole])} scale(${scale})`;
        return svg`<path class="colour" transform=${place} d=${path} fill=${fill} />`;
      });
    default:
      return nothing;
  }
}

export function lossSentences(
  position: Position,
  loss: Loss | null | undefined,
  say: Say,
): Sentences {
  const names = loss?.holes?.map((hole) => position.board.holes[hole].name) ?? [];
  const holes = spoken(`${names.join(', ')}.`);
  switch (loss?.reason) {
    case 'ring':
      return [say('missesRing'), holes];
    case 'stranded':
      return [say('cutOff', { count: names.length }), holes];
    case 'colours':
      return colourSentences(position, say);
    default:
      return [];
  }
}

function colourSentences(position: Position, say: Say): Sentences {
  const { colouring, isEnough } = tellingColouring(position);
  const { counts, lastColour } = colouring;
  const tally = counts.map((count, colour) => unbroken(`${COLOURS[colour].sign} ${count}`));
  const rule = say('lostColours', { counts: tally.join(', ') });
  if (lastColour === undefined) return [rule, say('coloursAlike')];
  const key = isEnough && position.goal !== null ? 'coloursMissRing' : 'coloursMissBoard';
  return [rule, say(key, { colour: COLOURS[lastColour].sign })];
}
