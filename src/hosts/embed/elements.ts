// How an address names an element: `element=daily` is <peg-solitaire-daily>, and none is the game.
import { ATTRIBUTES } from 'virtual:element-facts';

export const GAME = 'peg-solitaire';
export const DAILY = 'peg-solitaire-daily';
export const COURSE = 'peg-solitaire-course';
export const SHEET = 'peg-solitaire-sheet';

/** The tag for a value of `element`, which may be the whole tag. An unknown one gives the game. */
export function tagOf(element) {
  const name = element?.trim().toLowerCase();
  return Object.keys(ATTRIBUTES).find((tag) => tag === name || tag === `${GAME}-${name}`) ?? GAME;
}

/** The game in a widget as plain data, if there is one yet. */
export function gameOf(widget) {
  const { game } = widget.player ?? widget;
  return game?.puzzle ? game : undefined;
}
