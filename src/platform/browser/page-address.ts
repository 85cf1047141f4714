/** The address that goes into a link or a QR code. It holds only what is known to be public. */
import { withDay } from '../../core/day-link.js';

/** A word, a small number, a year, or writing that has no capitals. */
const PLAIN_PIECE = /^(\p{Lu}?\p{Ll}{0,15}|\d{1,3}|(19|20)\d\d|[\p{Lo}\p{Lm}\p{M}]+)$/u;
/** Capitals are plain only as a whole name, or in a language tag: `FAQ.html`, `pt-BR`. */
const CAPITALS = /^([A-Z]{2,3}(\.[a-z]{3,4})?|[a-z]{2}[-_][A-Z]{2})$/;
/** Random letters soon have more consonants in a row than words have. */
const UNSPEAKABLE = /[b-df-hj-np-tv-xz]{7}/i;
/** As many as a date has. */
const MOST_DIGITS = 8;
const WORDPRESS_PAGE = /^(p|page_id)=\d{1,9}$/;
const WEB_ADDRESS = /^https?:\/\/[\w.-]+(:\d+)?([/?]\S*)?$/;
const ROUTE = /^#!?(\/[^?]*)/;

let lastCut = '';

/** The owner's choice, or else what the page says of itself. Empty for a page that is not on the web. */
export function publicAddress(shareUrl = ''): string {
  if (shareUrl && shareUrl !== 'none') return shareUrl;
  const declared = declaredAddress();
  if (declared) return declared;
  const page = withoutAnchor(withDay(location.href));
  const address = publicPartOf(page);
  if (address !== page && page !== lastCut) {
    lastCut = page;
    console.warn(
      `<peg-solitaire>: Links lead to ${address || 'no page'}, as the rest of this page's address ` +
        'may be private. Set share-url, or give the page a canonical link.',
    );
  }
  return address;
}

/** Its path and route if they are plain, and else the site's front page. */
export function publicPartOf(address: string): string {
  const { protocol, origin, pathname, search, hash } = new URL(address);
  if (!/^https?:$/.test(protocol)) return '';
  const [route = '', routePath = ''] = ROUTE.exec(hash) ?? [];
  if (!`${pathname}${routePath}`.split('/').every(isPlain)) return `${origin}/`;
  const pairs = search.slice(1).split('&');
  const page = pairs.find((pair) => WORDPRESS_PAGE.test(pair));
  return `${origin}${pathname}${page ? `?${page}` : ''}${route}`;
}

/** A fragment stays only if it is a route, as that names the page. */
export function withoutAnchor(address: string): string {
  const [page, fragment] = address.split('#');
  return ROUTE.test(`#${fragment}`) ? address : page;
}

function declaredAddress(): string | undefined {
  const canonical = document.querySelector<HTMLLinkElement>('link[rel~=canonical i]');
  const openGraph = document.querySelector<HTMLMetaElement>('meta[property="og:url"]');
  // A link that is empty, or only a fragment, stands for the page's whole address.
  const isFilled = /^\s*[^#\s]/.test(canonical?.getAttribute('href') ?? '');
  const addresses = [isFilled ? canonical!.href : '', openGraph?.content.trim() ?? ''];
  return addresses.find((address) => WEB_ADDRESS.test(address));
}

function isPlain(segment: string): boolean {
  try {
    const text = decodeURIComponent(segment);
    const pieces = text.split(/[-_.~ ]/);
    const digits = text.replace(/\D/g, '');
    const isWords = CAPITALS.test(text) || pieces.every((piece) => PLAIN_PIECE.test(piece));
    return isWords && !UNSPEAKABLE.test(text) && digits.length <= MOST_DIGITS;
  } catch {
    return false;
  }
}
