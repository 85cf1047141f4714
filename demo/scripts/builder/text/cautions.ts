// What an owner must be told beside the Copy button.
import { ATTRIBUTES, COLOURS } from 'virtual:element-facts';
import { DAILY, GAME, SHEET, TEASER } from '../../../../src/hosts/embed/elements.js';
import { type Query, SERIES, pick } from '../../../../src/hosts/embed/query.js';
import { SIZE, WITHIN_PAGE } from '../../../../src/hosts/embed/snippets.js';
import { kindOf } from '../kinds.js';
import { type Work, isOnAnotherPage, isSameSeries } from '../work.js';

/** The least boxes in which a game does not scroll, upright and on its side. */
const LEAST_BOXES = [
  [300, 540],
  [640, 310],
];
const SHEET_COLOURS = ['--peg-surface', '--peg-text', '--peg-accent'];
/** The usual attributes of any HTML element, and the embed page's `for`. */
const GENERAL = /^(id|class|title|lang|dir|slot|role|hidden|tabindex|for|on\w+|(data|aria)-.+)$/i;

/** `daily` is the owner's daily, to which a teaser belongs. */
export function cautionsFor(work: Work, daily?: Work): string[] {
  const { tag, attributes, form } = work;
  const unknown = Object.keys(attributes).filter(
    (name) => !ATTRIBUTES[tag].includes(name) && !GENERAL.test(name),
  );
  const lost = withoutEffect(work).filter((name) => !unknown.includes(name));
  const isRandom = tag === GAME ? kindOf(attributes) === 'random' : tag === SHEET;
  const isPinned = ['seed', 'code', 'puzzles', 'puzzle', 'daily'].some(
    (name) => name in attributes,
  );
  const teased = tag === TEASER ? daily : undefined;
  const unlike = teased ? differences(attributes, teased.attributes) : [];
  return [
    unknown.length && `It has no setting called ${unknown.join(' or ')}. Check the spelling.`,
    lost.length && `The ${form} has no use for ${lost.join(', ')}. The tag has.`,
    ...addressCautions(work),
    form !== 'link' && sizeCaution(work),
    isRandom && !isPinned && 'With no seed, each visitor gets another puzzle than this one.',
    tag === DAILY && attributes.date && `It opens on ${attributes.date}, and not on today.`,
    tag === DAILY && attributes.storage === 'none' && 'It remembers nothing, so it has no streaks.',
    teased &&
      isOnAnotherPage(teased) &&
      !isOnAnotherPage(work) &&
      `A teaser cannot see what was won in your daily’s ${teased.form}, so it will always say Play. Use a tag or a shortcode for both.`,
    unlike.length && `This teaser differs from your daily in: ${unlike.join(', ')}.`,
  ].filter((caution) => typeof caution === 'string' && caution) as string[];
}

/** Of the settings that choose a day's puzzle and number. A board and a seed have several spellings. */
function differences(one: Query, other: Query): string[] {
  return SERIES.filter((name) =>
    name === 'board' || name === 'seed'
      ? !isSameSeries(pick(one, [name]), pick(other, [name]))
      : one[name] !== other[name],
  );
}

/** Only the tag carries every attribute and every style. */
function withoutEffect({ tag, attributes, style, form }: Work): string[] {
  if (form === 'tag') return [];
  const colours = form === 'shortcode' && tag === SHEET ? SHEET_COLOURS : COLOURS;
  const carried = [...ATTRIBUTES[tag], ...colours, ...SIZE, ...Object.keys(WITHIN_PAGE)];
  if (form !== 'shortcode') carried.push('lang', 'for');
  return Object.keys({ ...attributes, ...style }).filter((name) => !carried.includes(name));
}

/** In a frame, a path would lead to this site and not to the owner's. */
function addressCautions(work: Work): string[] {
  const starts = isOnAnotherPage(work) ? 'https://' : '/ or https://';
  const usable = isOnAnotherPage(work)
    ? /^\s*(https?:\/\/.|none\s*$)/i
    : /^\s*(\/|https?:\/\/.|none\s*$)/i;
  return Object.entries(work.attributes)
    .filter(([name, address]) => /^href$|-url$/.test(name) && address && !usable.test(address))
    .map(([, address]) => `The address “${address}” should start with ${starts}.`);
}

function sizeCaution({ tag, style, form }: Work): string {
  const sides = SIZE.map((side) => style[side] ?? '');
  const plain = /^[\d.]+(px|%|r?em|v[wh])$/;
  const odd = sides.find(
    (side) => side && !plain.test(side) && !(form === 'tag' && /^[a-z]/.test(side)),
  );
  if (odd) return `“${odd}” may not work as a size. Give a number of pixels.`;
  if (tag === SHEET || tag === TEASER) return '';
  const [width, height] = sides.map((side) => (side.endsWith('px') ? parseFloat(side) : Infinity));
  if (LEAST_BOXES.some((least) => width >= least[0] && height >= least[1])) return '';
  const boxes = LEAST_BOXES.map((least) => least.join(' × ')).join(' or ');
  return `In so small a box it may scroll. Give it at least ${boxes}.`;
}
