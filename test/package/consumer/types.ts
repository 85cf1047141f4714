import type { GameState, Jump, PegSolitaire, PegSolitaireSheet } from 'peg-solitaire-element';
import { type CheckResult, check, generate } from 'peg-solitaire-element/engine';
import 'peg-solitaire-element/locales/de';
import type { PegSolitairePractice } from 'peg-solitaire-element/practice';

/** Compiles only if the value has exactly that type: `any` will not do. */
declare function typeOf<Actual>(value: Actual): {
  is<Expected>(
    ...mismatch: (<T>() => T extends Actual ? 1 : 0) extends <T>() => T extends Expected ? 1 : 0
      ? []
      : [never]
  ): void;
};

const game = document.createElement('peg-solitaire');
typeOf(game).is<PegSolitaire>();
typeOf(document.querySelector('peg-solitaire-sheet')).is<PegSolitaireSheet | null>();
typeOf(document.createElement('peg-solitaire-practice')).is<PegSolitairePractice>();
typeOf(document.createElement('peg-solitaire-practice').standing.level).is<number>();
typeOf(game.game).is<GameState>();

game.addEventListener('peg-jump', ({ detail }) => typeOf(detail.jump).is<Jump>());
game.addEventListener('peg-change', ({ detail }) => typeOf(detail.jumps).is<Jump[]>());
game.addEventListener('peg-win', ({ detail }) => typeOf(detail.pegsLeft).is<number>());
game.addEventListener('peg-error', ({ detail }) => typeOf(detail.message).is<string>());
document.addEventListener('peg-finish', ({ detail }) => typeOf(detail).is<GameState>());
window.addEventListener('peg-sheet', ({ detail }) => typeOf(detail.count).is<number>());

game.messages = { undo: 'Take back' };
// @ts-expect-error There is no text with this key.
game.messages = { noSuchKey: 'Take back' };

typeOf(check(generate({ seed: 'monday' }).puzzle, 'd2-d4')).is<CheckResult>();
// @ts-expect-error The engine takes a puzzle code, not settings.
check({ seed: 'monday' }, 'd2-d4');
