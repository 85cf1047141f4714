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
  /** It has a line of its own: a `lead` in bold, an `aside` in small print. */
  look?: 'lead' | 'aside';
}

/** Plain text is shown, and names no hole. */
export type Sentences = (Sentence | string | false | undefined)[];

export const naming = (text: string): Sentence => ({ text, namesHoles: true });
export const spoken = (text: string): Sentence => ({ text, isOnlySpoken: true });

export const lead = (text: string): Sentence => ({ text, look: 'lead' });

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

/** "9 moves · par 18" */
export function tallyText(moves: number, { par }: Game, say: Say): string {
  const count = say('moveCount', { count: moves });
  return par ? `${count} · ${unbroken(say('parIs', { count: par }))}` : count;
}
