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

  /** `english` (default), `european` or `french`, `triangle`, `triangle21`, `wiegleb`, `diamond`. */
  declare board: string | null | undefined;
  /** `few`, `more`, `many`, `full`, or a number of pegs. */
  declare startSize: string | number | null | undefined;
  /** Any text. Equal seeds and settings give equal puzzles. */
  declare seed: string | number | null | undefined;
  /** Where the last peg ends: `any` (default), `ringed`, `center`, or a hole. */
  declare goal: string | number | null | undefined;
  /** The empty hole of a full start. */
  declare vacancy: string | number | null | undefined;
  /** `easy`, `medium`, `hard`, `weekday`; on a sheet also `rising`. */
  declare difficulty: string | null | undefined;
  /** `any` (default), or `symmetric`. */
  declare shape: string | null | undefined;
  /** Bare for today's puzzle, or a date such as `2027-03-14`. */
  declare daily: string | boolean | null | undefined;
  /** The IANA zone that decides the day. By default the player's. */
  declare timeZone: string | null | undefined;
  /** A classic, a code or a diagram. It overrides the seed and its settings. */
  declare puzzle: string | null | undefined;
}
