// How an address names an element: `element=daily` is <peg-solitaire-daily>, and none is the game.
import type { GameState } from '../../entries/index.js';

export const GAME = 'peg-solitaire';
export const DAILY = 'peg-solitaire-daily';
export const COURSE = 'peg-solitaire-course';
export const SHEET = 'peg-solitaire-sheet';

export const TEASER = 'peg-solitaire-teaser';
const TAGS = [GAME, DAILY, COURSE, SHEET, TEASER] as const;

export type Tag = (typeof TAGS)[number];
export type Widget = HTMLElementTagNameMap[Tag];
/** A game that has its puzzle. */
export type LoadedGame = GameState & { puzzle: string };

/** The tag for a value of `element`, which may be the whole tag. An unknown one gives the game. */
export function tagOf(element = ''): Tag {
  const name = element.trim().toLowerCase();
  const tag = TAGS.find((known) => known === name || known === `${GAME}-${name}`);
  if (!tag && name && name !== 'game')
    console.warn(`element cannot be “${element}”. Use game, daily, course, sheet or teaser.`);
  return tag ?? GAME;
}

/** The element that the embed page's address asks for. A bare `sheet` names one too. */
export function embeddedTag(query: Record<string, string>): Tag {
  return 'sheet' in query ? SHEET : tagOf(query.element);
}

export function hasTag<Name extends Tag>(
  widget: Element | undefined,
  tag: Name,
): widget is HTMLElementTagNameMap[Name] {
  return widget?.localName === tag;
}

export function isLoaded(game: GameState | undefined): game is LoadedGame {
  return !!game?.puzzle;
}

/** The game in a widget as plain data, if there is one yet. */
export function gameOf(widget: Widget | undefined): LoadedGame | undefined {
  const player = widget && 'player' in widget ? widget.player : widget;
  const game = hasTag(player, GAME) ? player.game : undefined;
  return isLoaded(game) ? game : undefined;
}
