import type { JumpMark } from '../../engine/review/review.js';
import { rowLength } from '../../platform/ui/text.js';
import { MAX_STARS } from '../player/stars.js';
import { recordKey } from '../progress/records.js';
import type { Result } from '../progress/result.js';
import type { GameScreen } from './game-screen.js';
import { puzzleName } from '../result/names.js';
import { score, starsOfResult } from '../result/card.js';
import { challengeText } from './seed.js';

/** Each differs in shape, and not only in colour. A win has no other marks. */
const EMOJI: Partial<Record<JumpMark, string>> = { best: '🟢', slow: '🔶', wins: '⬜' };
const HELP = '💡';
/** As many as a chat on a small phone shows in a line. */
const LONGEST_ROW = 11;

/** Says which puzzle, how well and how each jump went, but shows no jump. */
export function sharedText(
  screen: GameScreen,
  win: Result,
  marks: readonly JumpMark[],
  address: string,
): string {
  const { active, game, host, say } = screen;
  const name =
    challengeText(screen) ?? puzzleName(recordKey(active.recipe, game.state.run.start), say);
  const stars = '★'.repeat(starsOfResult(screen, win)).padEnd(MAX_STARS, '☆');
  const lines = [
    host?.title() ?? `${say('heading')} · ${name}`,
    `${stars} ${score(screen, win)}${win.aided ? ` ${HELP}` : ''}`,
    ...picture(marks),
    host?.sharedNote?.(),
    address && (host?.addressOn?.(address) ?? address),
  ];
  return lines.filter(Boolean).join('\n');
}

function picture(marks: readonly JumpMark[]): string[] {
  const length = rowLength(marks.length, LONGEST_ROW);
  const emoji = marks.map((mark) => EMOJI[mark]);
  return Array.from({ length: Math.ceil(marks.length / LONGEST_ROW) }, (_, row) =>
    emoji.slice(row * length, (row + 1) * length).join(''),
  );
}
