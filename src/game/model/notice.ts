import type { Problem } from '../../core/problem.js';
import type { Jump } from '../../core/rules/board.js';
import type { Refusal } from '../../core/rules/position.js';
import type { Fault } from '../../engine/check/fault.js';

/** What has just happened. The view puts it into words. */
export type Notice =
  | { kind: 'jumped' | 'undone'; jump: Jump }
  | { kind: 'rewound'; count: number }
  | { kind: 'selected'; hole: number }
  | { kind: 'cannotMove'; hole: number }
  | { kind: 'refused'; reason: Refusal; from: number; to: number }
  /** A typed answer that has no legal jump to step through. */
  | { kind: 'badAnswer'; fault: Fault | undefined }
  | { kind: 'problem'; problem: Problem }
  | { kind: PlainNotice };

/** These are said by the text of the same key, which takes no values. */
export type PlainNotice =
  | 'pickPegFirst'
  | 'replayLocked'
  | 'resumed'
  | 'caughtUp'
  | 'preparingPrint'
  | 'copied'
  | 'resultCopied'
  | 'copyByHand';
