/**
 * The size of a game, or an element that holds one. It follows from the width and the screen alone, so play
 * never changes it, and the loader can keep the same place before the element has come. Numbers
 * are in `em` of the visitor's font.
 */

/** The height beyond a square board where there is room to spare. */
export const EXTRA_HEIGHT = { game: 10.5, bareGame: 5.5, owner: 17.5 };

/** From this width the words can stand beside the board, and far less height will do. */
export const WIDE_FROM = 30;
/** On a lower screen than this, the page scrolls. */
export const LEAST_HEIGHT = { tall: 31, wide: 17 };

/** For a shadow root that has a `.room` inside a `.reset`. A height from the page overrules it. */
function box(width: number, height: string): string {
  return [
    // `fit-content` keeps a tall neighbour in a row from stretching it.
    `:host{width:min(${width}px,100%);height:fit-content}`,
    '.reset,.room{position:relative;height:100%;max-height:inherit}',
    '.room{overflow:hidden}',
    // A percentage in a padding is a share of the width.
    `.room:before{content:"";display:block;padding-top:${height}}`,
    // The width that it asks of a float or a table cell.
    `.room:after{content:"";display:grid;grid-template-columns:minmax(0,${width}px)}`,
    '.frame{position:absolute;inset:0}',
  ].join('');
}

export function boxStyles(kind: 'game' | 'owner'): string {
  const least = `clamp(${LEAST_HEIGHT.wide}em,(${WIDE_FROM}em - 100%)*999,${LEAST_HEIGHT.tall}em)`;
  return [
    box(560, `min(100% + var(--extra),max(${least},var(--screen) - 16px))`),
    '@media (max-height:700px) and (min-aspect-ratio:3/2){:host{width:min(880px,100%)}}',
    '.reset,.room{min-width:var(--least-width,min(240px,70vw))}',
    ':host([controls=board]),.controls-board{--least-width:0}',
    `.room{--screen:100vh;--extra:${EXTRA_HEIGHT[kind]}em}`,
    // The placeholder can go only by the attribute. The element has a class for the property.
    `:host([controls=none]) .room,.controls-none .room{--extra:${EXTRA_HEIGHT.bareGame}em}`,
    ':host([controls=board]) .room:before,.controls-board .room:before{padding-top:min(100%,var(--screen) - 16px)}',
    // A phone's bars come and go, and must not resize it.
    '@supports (height:1svh){.room{--screen:100svh}}',
  ].join('');
}

/** A teaser is a low strip, or below some width a card with its figure on top. */
export const TEASER_SIZE = { strip: 5.625, card: 15, stripFrom: 17 };
export const TEASER_BOX = box(
  728,
  `clamp(${TEASER_SIZE.strip}em,(${TEASER_SIZE.stripFrom}em - 100%)*999,${TEASER_SIZE.card}em)`,
);
