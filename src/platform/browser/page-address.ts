/** Names that advertisers, mail programs and logins add. The rest of a query may name the page. */
const TRACKING =
  /^(utm|mc|pk|mtm|hsa|at|ns|wt|vero|oly)[_.]|^_|cl(k?id)$|braid$|^(ref|ref_\w+|referr?er|source|src|campaign|cmp|igshid|si|spm|ito|ocid|smid)$/i;
const SECRET =
  /tok$|token|secret|sess|auth(?!or$)|passw|login|nonce|signature|credential|key$|e-?mail|(^|[^a-z])(sid|sig|jwt|otp|pass|pwd?|code|state|ticket|hash|user|user_?id|uid|sso)$/i;
/** Whatever its name: a long run of letters and digits, or a mail address. */
const SECRET_VALUE = /(?=[a-z]*\d)[a-z\d]{20}|@/i;

/** The page's canonical link, or else its address without tracking, secrets or fragment. */
export function addressToShare(): string {
  const canonical = document.querySelector<HTMLLinkElement>('link[rel~=canonical i][href]')?.href;
  return canonical && /^https?:/.test(canonical) ? canonical : tidyAddress(location.href);
}

export function tidyAddress(address: string): string {
  const url = Object.assign(new URL(address), { hash: '', username: '', password: '' });
  url.pathname = url.pathname.replace(/;jsessionid=[^/]*/i, '');
  // Pair by pair, so that what stays is written as it was.
  url.search = url.search.slice(1).split('&').filter(isPublic).join('&');
  return url.href;
}

function isPublic(pair: string): boolean {
  return [...new URLSearchParams(pair)].some(
    ([name, value]) => !TRACKING.test(name) && !SECRET.test(name) && !SECRET_VALUE.test(value),
  );
}
