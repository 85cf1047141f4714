import type { PropertyDeclarations } from 'lit';
import { WidgetElement } from '../platform/element/widget-element.js';

/** The settings that choose a puzzle, which the game and the sheet have in common. */
export abstract class PuzzleElement extends WidgetElement {
  static override properties: PropertyDeclarations = {
    board: {},
    startSize: { attribute: 'start-size' },
    seed: {},
    goal: {},
    vacancy: {},
    difficulty: {},
    shape: {},
    daily: {},
    timeZone: { attribute: 'time-zone' },
    puzzle: {},
  };

  /** `english`, `european` (or `french`), `triangle`, `triangle21`, `wiegleb` or `diamond`. */
  declare board: string | null | undefined;
  /** `few`, `more`, `many`, `full`, or a number of pegs from 2 up. */
  declare startSize: string | number | null | undefined;
  /** Any text. The same seed and settings always give the same puzzle. */
  declare seed: string | number | null | undefined;
  /** Where the last peg must end: `any`, `ringed`, `center` or a hole. */
  declare goal: string | number | null | undefined;
  /** The hole left empty on a full board. */
  declare vacancy: string | number | null | undefined;
  /** `easy`, `medium` or `hard`; with `daily` also `weekday`; on a sheet also `rising`. */
  declare difficulty: string | null | undefined;
  /** `any`, or `symmetric` for a start that is its own image in a mirror or a turn. */
  declare shape: string | null | undefined;
  /** Bare (or `true`) for today's puzzle, or a date such as `2027-03-14`. */
  declare daily: string | boolean | null | undefined;
  /** The IANA time zone that decides which day today is. */
  declare timeZone: string | null | undefined;
  /** A puzzle code, a diagram or a classic's name. Overrides the other settings that choose a puzzle. */
  declare puzzle: string | null | undefined;
}
