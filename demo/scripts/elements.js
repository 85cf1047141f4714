// How an address names an element: `element=daily` is <peg-solitaire-daily>, and none is the game.
import { ATTRIBUTES } from 'virtual:element-facts';

export const GAME = 'peg-solitaire';
export const DAILY = 'peg-solitaire-daily';
export const COURSE = 'peg-solitaire-course';

/** The tag for a value of `element`. An unknown one gives the game. */
export function tagOf(element) {
  const tag = `${GAME}-${element?.trim().toLowerCase()}`;
  return tag in ATTRIBUTES ? tag : GAME;
}

/** The game in a widget as plain data, if there is one yet. */
export function gameOf(widget) {
  const { game } = widget.player ?? widget;
  return game?.puzzle ? game : undefined;
}
