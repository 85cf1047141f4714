// Opens what an owner has published: a tag, a shortcode, an iframe or a link.
import { COLOURS, TAGS } from 'virtual:element-facts';
import { embeddedTag, tagOfPage } from '../../../../src/hosts/embed/elements.js';
import { type Query, omit, pick } from '../../../../src/hosts/embed/query.js';
import { type Embed, SIZE, WITHIN_PAGE, frameOf } from '../../../../src/hosts/embed/snippets.js';
import { settingNamed, typedQuery } from '../../../../src/hosts/embed/typed-query.js';
import { type Origin, type Work, asLength } from '../work.js';
import { type Decode, readAttributes, readStyle } from './markup.js';

const START = /<(peg-solitaire[\w-]*|iframe(?=[^>]*embed\.html))|\[(peg_solitaire\w*)/i;
/** What is left of a snippet whose start tag was not copied whole. */
const REMAINS = /<\/peg-solitaire|<script[^>]*(peg-solitaire|fit-frames)/i;
/** The attributes of HTML that are read here. A browser takes them in capitals too. */
const OF_HTML = ['style', 'src', ...SIZE];
const ADDRESS = /^<?(?<address>[^\s?#<>]*)(?<search>\?[^#<>]*)?(?<hash>#[^<>]*)?>?$/;

const NOT_OURS = 'That is not a tag, shortcode, iframe or link of peg solitaire.';
const CUT_OFF = 'That is cut off, or a quote is missing. Copy it whole from your page.';

/** Gives the work, or else a sentence that says why it cannot be read. */
export function readPasted(pasted: string, decode: Decode): Work | string {
  // Code that a page shows as text has its brackets as entities.
  const text = (/^\s*&lt;/.test(pasted) ? decode(pasted) : pasted).trim();
  if (!text) return 'Paste your tag, shortcode, iframe or link first.';
  const start = START.exec(text);
  if (!start && REMAINS.test(text)) return CUT_OFF;
  if (!start) return readLink(text, { form: 'link', before: '', after: '' });

  const [opening, element, shortcode] = start;
  const found = readAttributes(text.slice(start.index + opening.length), decode);
  if (!found) return CUT_OFF;
  if (START.test(found.after)) return 'That holds more than one element. Paste one at a time.';
  const around = { before: text.slice(0, start.index), after: found.after };
  const name = (element ?? shortcode).toLowerCase().replaceAll('_', '-');
  const entries = found.entries.map(([typed, value]) => [meantBy(typed), value]);
  // Of a name that is given twice, WordPress takes the last and a browser the first.
  const firsts = entries.filter(([one], i) => entries.findIndex(([other]) => other === one) === i);
  const settings: Query = Object.fromEntries(shortcode ? entries : firsts);
  if (name === 'iframe') return readFrame(settings, { form: 'iframe', ...around });

  const tag = TAGS.find((known) => known === name);
  if (!tag) return `There is no ${element ?? shortcode}. Check its spelling.`;
  const attributes = omit(settings, [...(shortcode ? SIZE : ['style']), ...COLOURS]);
  const own = shortcode ? sizeIn(settings) : readStyle(settings.style);
  const style = { ...own, ...pick(settings, COLOURS) };
  return workOf({ tag, attributes, style }, { form: shortcode ? 'shortcode' : 'tag', ...around });
}

const meantBy = (typed: string): string =>
  settingNamed(typed) ?? OF_HTML.find((name) => name === typed.toLowerCase()) ?? typed;

const workOf = (embed: Embed, origin: Origin): Work => ({ ...embed, form: origin.form, origin });

function sizeIn({ width, height }: Query): Query {
  return {
    ...(width && { width: asLength(width) }),
    ...(height && { height: asLength(height) }),
    ...(width && width !== '100%' && WITHIN_PAGE),
  };
}

function readLink(text: string, origin: Origin): Work | string {
  const { address, search = '', hash = '' } = ADDRESS.exec(text)?.groups ?? {};
  if (!address) return NOT_OURS;
  const query = typedQuery({ search, hash });
  const ofPage = tagOfPage(address);
  if (!ofPage && !address.endsWith('embed.html') && !Object.keys(query).some(settingNamed))
    return NOT_OURS;
  // An address may leave out a colour's `#`.
  const colours = Object.entries(pick(query, COLOURS)).map(([name, colour]) => [
    name,
    colour.replace(/^[\da-f]{3,8}$/i, '#$&'),
  ]);
  const attributes = omit(query, ['element', 'sheet', ...COLOURS]);
  const embed = { tag: ofPage ?? embeddedTag(query), attributes };
  return workOf({ ...embed, style: Object.fromEntries(colours) }, { ...origin, address });
}

function readFrame({ src = '', ...pasted }: Query, origin: Origin): Work | string {
  const work = readLink(src.trim(), origin);
  if (typeof work === 'string') return work;
  const size = { ...pick(pasted, SIZE), ...pick(readStyle(pasted.style), SIZE) };
  const isFitted =
    pasted['data-fit'] !== 'none' && (origin.before + origin.after).includes('fit-frames');
  const isUsual = isFitted && size.width === frameOf(work).width;
  const space = isUsual ? {} : sizeIn(isFitted ? omit(size, ['height']) : size);
  const embed = { ...work, style: { ...space, ...work.style } };
  return workOf(embed, { ...work.origin!, frame: { pasted, usual: frameOf(embed) } });
}
