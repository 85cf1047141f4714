const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g;
const QUOTED = /^["'‘’‚“”„«»″′](.*)["'‘’“”«»″′]$/s;
const ZERO_WIDTH_SPACE = '\u200b';

/** Free text without the spaces around it or invisible characters, and in one Unicode composition. */
export function clean(text: string): string {
  return text.normalize().replace(INVISIBLE, '').trim();
}

/** Also takes off the quotes that editors put around a value. Every seed depends on this. */
export function tidy(text: string): string {
  const cleaned = clean(text);
  return QUOTED.exec(cleaned)?.[1].trim() ?? cleaned;
}

/**
 * A text that `tidy` turns into this one. Nearly always that is the text itself. But tidying twice
 * takes off a second pair of quotes, and composes accents that an invisible character kept apart.
 */
export function untidy(tidied: string): string {
  const pieces = [''];
  for (const character of tidied) {
    const longer = pieces.at(-1) + character;
    if (longer.normalize() === longer) pieces[pieces.length - 1] = longer;
    else pieces.push(character);
  }
  const text = pieces.join(ZERO_WIDTH_SPACE);
  return QUOTED.test(tidied) ? `"${text}"` : text;
}
