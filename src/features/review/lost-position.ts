import type { Jump } from '../../core/rules/board.js';
import { formatCode } from '../../core/rules/code.js';
import type { Position } from '../../core/rules/position.js';
import type { BestFinish } from '../../engine/review/best-finish.js';
import type { Loss } from '../../engine/review/why-lost.js';
import type { Run } from '../../game/player/run.js';
import { runJob } from '../../platform/worker/runners.js';

/** A position of a run that is proven lost: why, and what can still be made of it. */
export class LostPosition {
  /** The jumps that led to it. */
  readonly jumps: readonly Jump[];
  readonly position: Position;
  /** `null` where there is no simple reason. */
  loss: Loss | null | undefined;
  finish: BestFinish | undefined;

  constructor(run: Run, played = run.jumps.length) {
    this.jumps = run.jumps.slice(0, played);
    this.position = run.path[played];
  }

  /** Finds out what is not known yet. The reason comes first, as it is the quicker. */
  async examine(signal: AbortSignal, onReason: () => void): Promise<void> {
    const code = formatCode(this.position);
    if (this.loss === undefined) this.loss = await runJob('plainReason', [code], { signal });
    onReason();
    this.finish ??= await runJob('bestFinish', [code], { signal });
  }
}
