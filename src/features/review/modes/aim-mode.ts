import { html, nothing } from 'lit';
import type { Scene } from '../../../board/scene.js';
import { nameJump } from '../../../core/rules/board.js';
import { formatCode } from '../../../core/rules/code.js';
import { type Position, applyJump, countPegs } from '../../../core/rules/position.js';
import type { BestFinish } from '../../../engine/review/best-finish.js';
import { ICONS } from '../../../game/player/buttons.js';
import type { Player } from '../../../game/player/player.js';
import type { Aim } from '../../../game/player/run.js';
import { sceneOfPlay } from '../../../game/player/scene.js';
import {
  type Sentences,
  aimReachedText,
  lead,
  pegsLeftIn,
  spoken,
} from '../../../game/player/sentence.js';
import type { Say } from '../../../platform/language/translator.js';
import { type Action, type Actions, buttons } from '../../../platform/ui/buttons.js';
import { runJob } from '../../../platform/worker/runners.js';
import type { LostPosition } from '../lost-position.js';
import { StudyMode, playOnFrom } from './study-mode.js';

/** "Play for N pegs", once N is known, and if that is fewer than the run has left. */
export function playForAction(player: Player, { jumps, finish }: LostPosition): Action | false {
  if (!finish || finish.pegsLeft >= countPegs(player.game.run.position)) return false;
  const aim: Aim = { after: jumps.length, pegs: finish.pegsLeft, proven: finish.proven };
  const begin = (): void => {
    player.game.amend({ aim });
    player.enter(new AimMode(player));
  };
  return {
    label: 'playForBest',
    values: { count: aim.pegs },
    act: () => playOnFrom(player, aim.after, begin),
    guarded: true,
  };
}

/** A lost game, played on for the fewest pegs. */
export class AimMode extends StudyMode {
  override readonly name = 'aiming';
  readonly played = this.game;
  readonly #aim: Aim;
  /** The best that is known from each position, by its pegs. */
  readonly #known = new Map<bigint, BestFinish>();
  /** The position for which a hint has been asked. */
  #hintedAt: Position | undefined;

  constructor(player: Player) {
    super(player);
    this.#aim = this.run.facts.aim!;
  }

  protected override get hasMovedOn(): boolean {
    return this.game.run.over || !this.game.run.facts.aim;
  }

  get actions(): Actions {
    const { jumps, jumpToRedo, openJumps } = this.game.run;
    const doing = (label: 'undo' | 'redo', off: boolean): Action => ({
      label,
      icon: ICONS[label],
      act: () => this.game[label](),
      off,
    });
    return [
      doing('undo', jumps.length <= this.#aim.after),
      doing('redo', !jumpToRedo),
      {
        label: 'hint',
        icon: ICONS.hint,
        act: () => this.player.withHelp(() => this.#askForHint()),
        off: !openJumps.length,
        guarded: true,
      },
      this.closing(),
    ];
  }

  scene(pointedAt: number | undefined): Scene {
    const scene = sceneOfPlay(this.game.state, pointedAt);
    const jump = this.#hint?.jumps[0];
    if (jump && jump.from === scene.selected) scene.holes[jump.to].mark = 'hint';
    return scene;
  }

  tally(say: Say): string {
    const { pegsLeft } = pegsLeftIn(this.game.run.position, say);
    return `${pegsLeft} · ${say('aimIs', { count: this.#aim.pegs })}`;
  }

  sentences(say: Say): Sentences {
    const { position, openJumps, reachedAim } = this.game.run;
    const count = this.#aim.pegs;
    if (reachedAim) return [aimReachedText(this.game.run, say)];
    if (!openJumps.length) return [lead(say('stuck'))];
    const hint = this.#hint;
    if (hint) {
      return [
        hint.pegsLeft > count && hint.proven && say('aimMissed', { count }),
        say('jumpToStar'),
        spoken(
          say('aimHint', { ...nameJump(position.board, hint.jumps[0]), count: hint.pegsLeft }),
        ),
      ];
    }
    if (this.#hintedAt?.pegs === position.pegs) return [say('thinking')];
    return [spoken(say('standing', pegsLeftIn(position, say))), say('aimFor', { count })];
  }

  below(say: Say): unknown {
    const { run } = this.game;
    if (run.openJumps.length) return nothing;
    const isReached = !!run.reachedAim;
    const again: Action = {
      ...this.tryAgain,
      act: () => this.game.show(run.undo(run.jumps.length - this.#aim.after)),
    };
    const finish: Action = {
      label: 'finish',
      act: () => this.game.finish(),
      primary: isReached,
      look: 'link',
      guarded: true,
    };
    return html`<div class="actions row controls">
      ${buttons([!isReached && again, finish], say)}
    </div>`;
  }

  get #hint(): BestFinish | undefined {
    const { pegs } = this.game.run.position;
    return this.#hintedAt?.pegs === pegs ? this.#known.get(pegs) : undefined;
  }

  #askForHint(): void {
    const { position } = this.game.run;
    if (this.#hintedAt?.pegs !== position.pegs) this.game.countHelp();
    this.#hintedAt = position;
    this.search(async (signal) => {
      await this.#learn(position, signal);
      const jump = this.#hint?.jumps[0];
      if (jump) this.game.offer(jump.from);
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
