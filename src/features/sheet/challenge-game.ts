import { formatCode } from '../../core/rules/code.js';
import type { Paper } from '../../game/parts.js';
import type { PegSolitaire } from '../../game/peg-solitaire.js';
import type { SheetController } from './sheet-controller.js';

/** The game of one challenge. The sheet's work keeps its run and its results. */
export function challengeGame(
  sheet: SheetController,
  index: number,
  changed: () => void,
): PegSolitaire {
  const { start } = sheet.paper!.challenges[index];
  const work = sheet.work!.challenges[index];
  const game = document.createElement('peg-solitaire');
  game.ownedBy(sheet);
  const paper = (): Paper => {
    const whole = sheet.paper!;
    return { ...whole, challenges: [whole.challenges[index]], firstNumber: index + 1 };
  };
  game.dealer.deal(() => ({
    recipe: { type: 'puzzle', puzzle: formatCode(start) },
    isProven: true,
    shelf: () => work,
    open: () => work.lastRun,
    played: (run) => work.noteRun(run),
    changed,
    offers: () => ({ paper, hidesSolution: sheet.isForPupils }),
    card: ({ game: { run } }) => ({
      isNewBest: false,
      steps({ again }) {
        const onward = sheet.onwardFrom(index);
        return run.status === 'won' && onward ? [onward, again] : [again, onward];
      },
    }),
  }));
  return game;
}
