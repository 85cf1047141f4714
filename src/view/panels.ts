import { type TemplateResult, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Fault } from '../check/marking.js';
import type { Game } from '../game/game.js';
import type { Say } from '../locales/translator.js';
import { type Board, type Jump, formatJump } from '../rules/board.js';
import { type Position, legalJumps } from '../rules/position.js';
import { buttons } from './buttons.js';

/** A whole second way to play. */
export function jumpListView(game: Game, say: Say): TemplateResult {
  const { board } = game.run.start;
  const item = (jump: Jump): TemplateResult =>
    html`<li>
      <button part="button" dir="ltr" @click=${() => game.jump(jump.from, jump.to)}>
        ${formatJump(board, jump)}
      </button>
    </li>`;
  return game.choices.length
    ? html`<ul class="row">
        ${game.choices.map(item)}
      </ul>`
    : html`<p>${say('noChoices')}</p>`;
}

/** Numbered steps, the same on screen and on paper. */
export function stepsView(
  board: Board,
  jumps: Jump[],
  current?: number,
  fault?: Fault,
): TemplateResult {
  const currentIf = (step: number): unknown => (step === current ? 'step' : nothing);
  return html`<ol class="steps" dir="ltr">
    ${jumps.map((jump, step) => html`<li aria-current=${currentIf(step)}>${formatJump(board, jump)}</li>`)}
    ${fault && html`<li class="wrong" aria-current=${currentIf(jumps.length)}><s>${fault.from && fault.to ? `${fault.from} → ${fault.to}` : fault.quote}</s></li>`}
  </ol>`;
}

export interface AnswerBox {
  text: string;
  edit(game: Game, text: string): void;
  check(game: Game, say: Say): void;
  copy(game: Game): void;
}

export function answerView(game: Game, box: AnswerBox, say: Say): TemplateResult {
  const { start, jumps } = game.run;
  const example = legalJumps(start)[0] ?? start.board.jumps[0];
  return html`<label>
      ${say('answerLabel', { example: example ? formatJump(start.board, example).replace(' → ', '-') : '' })}
      <textarea
        rows="3"
        dir="ltr"
        autocapitalize="off"
        spellcheck="false"
        .value=${live(box.text)}
        @input=${({ target }: Event) => box.edit(game, (target as HTMLTextAreaElement).value)}
      ></textarea>
    </label>
    <div class="row">
      ${buttons(
        [
          { label: 'checkSolution', act: () => box.check(game, say) },
          { label: 'copyJumps', act: () => box.copy(game), off: !jumps.length },
        ],
        say,
      )}
    </div>`;
}

export function helpView({ run }: Game, say: Say): TemplateResult[] {
  const paragraphs = [rulesText(run.start, say), say('pointerHelp'), say('tips'), say('keysHelp')];
  return paragraphs.map((text) => html`<p>${text}</p>`);
}

export function rulesText({ board, goal }: Position, say: Say): string {
  return say(goal === null ? 'rules' : 'rulesRinged', { lines: say(`${board.lattice}Lines`) });
}
