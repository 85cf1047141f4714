/** Where a player is on a lesson's plan, on the board and in words. */

import { nothing } from 'lit';
import { route } from '../../../board/drawing/pieces.js';
import { type Point, geometry } from '../../../board/geometry.js';
import { formatJump } from '../../../core/rules/board.js';
import { type Position, countPegs } from '../../../core/rules/position.js';
import { type Sentence, spoken } from '../../../game/player/sentence.js';
import type { MessageKey } from '../../../locales/en.js';
import type { Say } from '../../../platform/language/translator.js';
import type { Level, Trick } from '../level.js';
import type { Plan, Stage } from '../plan.js';
import { blockNumber, blockOutline, stepMarks } from './outlines.js';

const TO_FIND: Record<Trick, MessageKey> = {
  three: 'findThree',
  six: 'findSix',
  crowdedSix: 'findCrowdedSix',
  ell: 'findEll',
  jumps: 'howJumps',
};

export function planMarks(
  plan: Plan,
  inHand: Stage,
  shows: Level['shows'],
  position: Position,
): unknown {
  const { points } = geometry(position.board);
  const pointsOf = (holes: readonly number[]): Point[] => holes.map((hole) => points[hole]);
  if (shows === 'nextJump') return route(points[inHand.jumps[0].from], points[inHand.jumps[0].to]);

  const { blocks } = plan;
  const isToCome = (stage: Stage): boolean =>
    plan.stages.indexOf(stage) >= plan.stages.indexOf(inHand);
  const shown = blocks.filter((stage) =>
    shows === 'nextBlock' ? stage === inHand : isToCome(stage),
  );
  const isNumbered = shows === 'allBlocks' && blocks.length > 1;
  const step = plan.stepAt(position);
  return [
    shown.map(({ block }) => blockOutline(pointsOf(block))),
    isNumbered
      ? shown.map((stage) => blockNumber(pointsOf(stage.block), blocks.indexOf(stage) + 1))
      : nothing,
    step ? stepMarks(step, position) : nothing,
  ];
}

/** Where nothing is drawn, the words name no peg. */
export function planSentences(
  plan: Plan,
  isDrawn: boolean,
  position: Position,
  say: Say,
): Sentence[] {
  const stage = plan.stageAt(position)!;
  const step = plan.stepAt(position);
  if (!step) return [{ text: say(position.goal === null ? 'howJumps' : 'howLastOnRing') }];

  const { blocks } = plan;
  const place = say('blockOf', { number: blocks.indexOf(stage) + 1, count: blocks.length });
  const opening = blocks.length > 1 ? [spoken(place)] : [];
  const made = countPegs(stage.start) - countPegs(position);
  if (!isDrawn) {
    const count = stage.jumps.length - made;
    return [
      ...opening,
      { text: made ? say('jumpsToClear', { count }) : say(TO_FIND[stage.trick]) },
    ];
  }

  const { board } = position;
  const names = (holes: readonly number[]): string =>
    holes.map((hole) => board.holes[hole].name).join(', ');
  const holes = say('blockHoles', { holes: names(stage.block), helpers: names(stage.helpers) });
  return [
    ...opening,
    { text: say(step.words) },
    spoken(`${formatJump(board, step.jump)}.`),
    ...(made ? [] : [spoken(holes)]),
  ];
}
