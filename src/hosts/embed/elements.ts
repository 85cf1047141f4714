// How an address names an element: `element=daily` is <peg-solitaire-daily>, and none is the game.
import { GAME_HOLDERS, TAGS } from 'virtual:element-facts';
import type { GameState, PegSolitaire } from '../../entries/index.js';

export const GAME = 'peg-solitaire';
export const DAILY = 'peg-solitaire-daily';
export const COURSE = 'peg-solitaire-course';
export const SHEET = 'peg-solitaire-sheet';
export const TEASER = 'peg-solitaire-teaser';

export type Tag = (typeof TAGS)[number];
export type Widget = HTMLElementTagNameMap[Tag];
export type GameHolder = Extract<Widget, { player: unknown }>;
/** A game that has its puzzle. */
export type LoadedGame = GameState & { puzzle: string };

/** The elements with a page of their own on this site. Play shows any that its address names. */
export const OWN_PAGES: Record<string, string | undefined> = {
  [COURSE]: 'learn.html',
  'peg-solitaire-practice': 'practice.html',
  [SHEET]: 'sheets.html',
};

export const nameOf = (tag: Tag): string => tag.split('-')[2] ?? 'game';

/** The tag for a value of `element`, which may be the whole tag. An unknown one gives the game. */
export function tagOf(element = ''): Tag {
  const name = element.trim().toLowerCase();
  const tag = TAGS.find((known) => known === name || nameOf(known) === name);
  if (!tag && name)
    console.warn(`element cannot be “${element}”. Use one of ${TAGS.map(nameOf).join(', ')}.`);
  return tag ?? GAME;
}

/** The element that the embed page's address asks for. A bare `sheet` names one too. */
export function embeddedTag(query: Record<string, string>): Tag {
  return 'sheet' in query ? SHEET : tagOf(query.element);
}

/** The element that a page of this site shows, where its address need not name it. */
export function tagOfPage(path: string): Tag | undefined {
  return TAGS.find((tag) => OWN_PAGES[tag] && path.endsWith(OWN_PAGES[tag]));
}

export function hasTag<Name extends Tag>(
  widget: Element | undefined,
  tag: Name,
): widget is HTMLElementTagNameMap[Name] {
  return widget?.localName === tag;
}

/** Unlike a look for its `player`, this also works before the element is defined. */
export function holdsGame(widget: Element): widget is GameHolder {
  return GAME_HOLDERS.includes(widget.localName);
}

/** The widget itself, or the game that it holds. */
export function playerOf(widget: Widget | undefined): PegSolitaire | undefined {
  const player = widget && 'player' in widget ? widget.player : widget;
  return hasTag(player, GAME) ? player : undefined;
}

/** The game in a widget as plain data, once it has its puzzle. */
export function gameOf(widget: Widget | undefined): LoadedGame | undefined {
  const game = playerOf(widget)?.game;
  return game?.puzzle ? (game as LoadedGame) : undefined;
}

export const isOver = ({ status }: GameState): boolean => status === 'won' || status === 'finished';
