import type { CSSResultGroup, PropertyDeclarations } from 'lit';
import { smallBoardStyles } from '../../board/small-board.js';
import { boardStyles } from '../../board/styles.js';
import type { PuzzleList } from '../../core/reading/puzzle-list.js';
import { OwnerElement } from '../../game/owners/owner-element.js';
import { ownerStyles } from '../../game/owners/styles.js';
import { nameTexts } from '../../game/result/name-texts.js';
import { addEnglish } from '../../platform/language/registry.js';
import { baseStyles } from '../../platform/ui/styles.js';
import { CourseController } from './course-controller.js';
import { courseTexts } from './texts.js';
import { titleOf } from './view/screen.js';
import { courseStyles } from './view/styles.js';

export interface LevelSummary {
  id: string;
  title: string;
  /** A puzzle code. */
  puzzle: string;
  /** Those of the best win; 0 until there is one. */
  stars: number;
}

addEnglish({ ...nameTexts, ...courseTexts });

/**
 * A course from the first jump to the full board, or through a list of one's own.
 *
 * @tagname peg-solitaire-course
 *
 * @fires {CustomEvent<GameState & { id: string }>} peg-level - A level is won. Adds `id`.
 * @fires {CustomEvent<object>} peg-progress - Play has changed `progress`.
 * @fires {CustomEvent<PegErrorDetail>} peg-error - A setting is bad.
 *
 * @csspart frame - The surface.
 * @csspart status - The status line.
 * @csspart button - Each button.
 * @csspart heading - The level's title, and the course's.
 * @csspart map - The map of all levels.
 * @csspart level - Each level on the map.
 *
 * @cssprop --peg-surface - The background.
 * @cssprop --peg-text - Text.
 * @cssprop --peg-accent - Main buttons and focus rings.
 * @cssprop --peg-font - The font family.
 * @cssprop --peg-radius - The rounding of the frame's corners.
 * @cssprop --peg-board - The plate.
 * @cssprop --peg-hole - Empty holes.
 * @cssprop --peg-marble - Pegs.
 * @cssprop --peg-selected - The selected peg.
 * @cssprop --peg-mark - Rings, marks and the outlines of blocks.
 */
export class PegSolitaireCourse extends OwnerElement {
  static override properties: PropertyDeclarations = {
    puzzles: {},
    level: {},
    practiceUrl: { attribute: 'practice-url' },
  };
  static override styles: CSSResultGroup = [
    baseStyles,
    boardStyles,
    smallBoardStyles,
    ownerStyles,
    courseStyles,
  ];

  /** Your own levels: classics or codes, parted by semicolons. */
  declare puzzles: PuzzleList | null | undefined;
  /** The id or number of the level to open. */
  declare level: string | number | null | undefined;
  /** A page with practice, for One more. */
  declare practiceUrl: string | null | undefined;

  /** @internal */
  protected readonly controller: CourseController = new CourseController(this);

  /** `[{ id, title, puzzle, stars }]`. An id names its puzzle for good. */
  get levels(): LevelSummary[] {
    if (this.isConnected) this.applySettings();
    const { session, isConfigured } = this.controller;
    if (!session || !isConfigured) return [];
    return session.levels.map((level) => ({
      id: level.id,
      title: titleOf(level, session, this.translator.say),
      puzzle: level.puzzle,
      stars: session.starsOf(level),
    }));
  }

  /** Goes to a level. */
  async open(id: string | number): Promise<void> {
    await this.ready;
    this.controller.open(id);
    await this.ready;
  }
}
