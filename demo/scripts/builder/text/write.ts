import { tagOfPage } from '../../../../src/hosts/embed/elements.js';
import { type Query, omit, queryText } from '../../../../src/hosts/embed/query.js';
import {
  SIZE,
  elementTag,
  frameOf,
  queryOf,
  shortcodeOf,
  snippetsOf,
  startTag,
} from '../../../../src/hosts/embed/snippets.js';
import { type Origin, type Work, edited } from '../work.js';
import { readStyle } from './markup.js';

/** The text to copy. What was pasted keeps its own script, its site and all else around it. */
export function textOf(draft: Work, page: string): string {
  // A box keeps an empty side while it is being typed.
  const work = { ...draft, style: edited({}, draft.style) };
  const { form, origin } = work;
  if (form !== origin?.form) return snippetsOf(work, page)[form];
  const writers = {
    tag: () => elementTag(work),
    shortcode: () => shortcodeOf(work),
    iframe: () => startTag('iframe', { src: linkOf(work, origin), ...ownFrame(work, origin) }),
    link: () => linkOf(work, origin),
  };
  return origin.before + writers[form]() + origin.after;
}

function linkOf(work: Work, { address = '' }: Origin): string {
  const query = queryText(omit(queryOf(work), tagOfPage(address) ? ['element'] : []));
  return query ? `${address}?${query}` : address;
}

/** The pasted frame, with only those attributes replaced that the edits have changed. */
function ownFrame(work: Work, { frame }: Origin): Query {
  const { pasted, usual } = frame!;
  const changes = changesBetween(usual, frameOf(work));
  const [styleBefore, styleNow] = [usual, frameOf(work)].map(({ style }) => readStyle(style));
  // A size in the frame's style would overrule a new one in its attribute.
  const overruling = SIZE.filter((side) => side in changes && !(side in styleNow));
  const style = edited(
    omit(readStyle(pasted.style), overruling),
    changesBetween(styleBefore, styleNow),
  );
  const declarations = Object.entries(style).map((declaration) => declaration.join(': '));
  const isRestyled = [...SIZE, 'style'].some((name) => name in changes);
  return edited(pasted, { ...changes, ...(isRestyled && { style: declarations.join('; ') }) });
}

function changesBetween(before: Query, now: Query): Query {
  const names = Object.keys({ ...before, ...now }).filter((name) => before[name] !== now[name]);
  return Object.fromEntries(names.map((name) => [name, now[name] ?? '']));
}
