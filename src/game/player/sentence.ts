/** What the status line is made of. */
import { type Position, countPegs } from '../../core/rules/position.js';
import type { Say } from '../../platform/language/translator.js';
import { unbroken } from '../../platform/ui/text.js';
import type { Game } from './game.js';
import type { Run } from './run.js';

export interface Sentence {
  text: string;
  /** The board, the tally or the result card shows it already. */
  isOnlySpoken?: boolean;
  namesHoles?: boolean;
}

/** Plain text is shown, and names no hole. */
export type Sentences = (Sentence | string | false | undefined)[];

export const naming = (text: string): Sentence => ({ text, namesHoles: true });
export const spoken = (text: string): Sentence => ({ text, isOnlySpoken: true });

export function aimReachedText({ reachedAim, position }: Run, say: Say): string | undefined {
  const count = countPegs(position);
  return reachedAim && say(reachedAim.proven ? 'aimReached' : 'aimFoundReached', { count });
}

/** The value for a text's `{pegsLeft}`. */
export function pegsLeftIn(position: Position, say: Say): { pegsLeft: string } {
  return { pegsLeft: say('pegsLeft', { count: countPegs(position) }) };
}

export function noticeSentence({ state: { notice, run } }: Game, say: Say): Sentence | undefined {
  const values = { ...pegsLeftIn(run.position, say), ...notice?.values };
  return notice && { ...notice, text: say(notice.key, values) };
}

/** "12 pegs left · 9 moves · par 18" */
export function tallyText(position: Position, moves: number, { par }: Game, say: Say): string {
  const parts = [pegsLeftIn(position, say).pegsLeft, say('moveCount', { count: moves })];
  return [...parts, ...(par ? [unbroken(say('parIs', { count: par }))] : [])].join(' · ');
}
