import { html, nothing } from 'lit';
import type { Scene } from '../../../board/scene.js';
import { nameJump } from '../../../core/rules/board.js';
import { formatCode } from '../../../core/rules/code.js';
import { type Position, applyJump } from '../../../core/rules/position.js';
import type { BestFinish } from '../../../engine/review/best-finish.js';
import type { Aim, Run } from '../../../game/player/run.js';
import { runJob } from '../../../game/parts.js';
import type { StudiedGame } from '../../../game/parts/review.js';
import { ICONS } from '../../../game/player/buttons.js';
import { sceneOf } from '../../../game/player/scene.js';
import {
  type Sentences,
  aimReachedText,
  naming,
  pegsLeftIn,
  spoken,
} from '../../../game/view/status/sentence.js';
import type { Say } from '../../../platform/language/translator.js';
import { type Action, type Actions, buttons } from '../../../platform/ui/buttons.js';
import { StudyMode } from './study-mode.js';

/** A lost game, played on for the fewest pegs. */
export class AimMode extends StudyMode {
  override readonly name = 'aiming';
  readonly played = this.game;
  readonly #aim: Aim;
  /** The best that is known from each position, by its pegs. */
  readonly #known = new Map<bigint, BestFinish>();
  /** The position for which a hint has been asked. */
  #hintedAt: Position | undefined;

  constructor(game: StudiedGame) {
    super(game);
    this.#aim = this.run.facts.aim!;
    this.search((signal) => this.#learn(this.run.path[this.#aim.after], signal));
  }

  override get isOutdated(): boolean {
    const { run, walkthrough } = this.game.view.state;
    return run.over || !!walkthrough || !run.facts.aim;
  }

  get actions(): Actions {
    const { jumps, jumpToRedo, legalJumps } = this.#runNow;
    const doing = (label: 'undo' | 'redo', off: boolean): Action => ({
      label,
      icon: ICONS[label],
      act: () => this.game.act((game) => game[label]()),
      off,
    });
    return [
      doing('undo', !jumps.length),
      doing('redo', !jumpToRedo),
      {
        label: 'hint',
        icon: ICONS.hint,
        act: () => this.#askForHint(),
        off: !legalJumps.length,
        guarded: true,
      },
      this.closing(),
    ];
  }

  scene(pointedAt: number | undefined): Scene {
    const { state } = this.game.view;
    const jump = this.#hint?.jumps[0];
    // The coach would only say that every jump loses.
    const advice =
      jump && ({ verdict: 'winnable', jump, lastWinnable: -1, pinpointed: false } as const);
    return sceneOf({ state, advice, verdictAfter: () => undefined }, pointedAt);
  }

  tally(say: Say): string {
    const { pegsLeft } = pegsLeftIn(this.#runNow.position, say);
    return `${pegsLeft} · ${say('aimIs', { count: this.#aim.pegs })}`;
  }

  sentences(say: Say): Sentences {
    const { position, legalJumps, reachedAim } = this.#runNow;
    const count = this.#aim.pegs;
    if (reachedAim) return [aimReachedText(this.#runNow, say)];
    if (!legalJumps.length) return [say('stuck'), say('aimMissed', { count })];
    const hint = this.#hint;
    if (hint) {
      return [
        hint.pegsLeft > count && hint.proven && say('aimMissed', { count }),
        naming(
          say('aimHint', { ...nameJump(position.board, hint.jumps[0]), count: hint.pegsLeft }),
        ),
      ];
    }
    if (this.#hintedAt?.pegs === position.pegs) return [say('thinking')];
    return [spoken(say('standing', pegsLeftIn(position, say))), say('aimFor', { count })];
  }

  below(say: Say): unknown {
    if (this.#runNow.legalJumps.length) return nothing;
    const isReached = !!this.#runNow.reachedAim;
    const back: Action = {
      label: 'backToAim',
      act: () => this.#goBack(),
      primary: true,
      guarded: true,
    };
    const finish: Action = {
      label: 'finish',
      act: () => this.game.act((game) => game.finish()),
      primary: isReached,
      guarded: true,
    };
    return html`<div class="actions row controls">
      ${buttons([!isReached && back, finish], say)}
    </div>`;
  }

  get #runNow(): Run {
    return this.game.view.state.run;
  }

  get #hint(): BestFinish | undefined {
    const { pegs } = this.#runNow.position;
    return this.#hintedAt?.pegs === pegs ? this.#known.get(pegs) : undefined;
  }

  /** To the last position from which the aim is known to be in reach. */
  #goBack(): void {
    const isInReach = (): boolean =>
      (this.#known.get(this.#runNow.position.pegs)?.pegsLeft ?? Infinity) <= this.#aim.pegs;
    const jumpsSince = this.#runNow.jumps.length - this.#aim.after;
    for (let left = jumpsSince; left > 0 && !isInReach(); left--)
      this.game.act((game) => game.undo());
  }

  #askForHint(): void {
    const { position } = this.#runNow;
    if (this.#hintedAt?.pegs !== position.pegs) this.game.act((game) => game.countHint());
    this.#hintedAt = position;
    this.search(async (signal) => {
      await this.#learn(position, signal);
      const jump = this.#hint?.jumps[0];
      if (jump) this.game.act((game) => game.offer(jump.from));
    });
  }

  async #learn(start: Position, signal: AbortSignal): Promise<void> {
    if (this.#known.has(start.pegs)) return;
    const finish = await runJob('bestFinish', [formatCode(start)], { signal });
    let position = start;
    finish.jumps.forEach((jump, i) => {
      this.#known.set(position.pegs, { ...finish, jumps: finish.jumps.slice(i) });
      position = applyJump(position, jump);
    });
  }
}
