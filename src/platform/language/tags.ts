/** The tag in its standard form, so that `tl` is `fil`. */
export function parseTag(tag: string, ifUnreadable = 'en'): Intl.Locale {
  try {
    return new Intl.Locale(tag.trim().replaceAll('_', '-'));
  } catch {
    return new Intl.Locale(ifUnreadable);
  }
}

/**
 * Those of the offered tags that serve a reader of `tag`, the closest first. `zh-Hant-TW` falls
 * back to `zh-Hant` and `zh`. Where none of those is offered, any region with its script will do.
 */
export function findLanguages(tag: string, offered: Iterable<string>): string[] {
  const { language } = parseTag(tag);
  const related = [...offered].filter((one) => parseTag(one, 'und').language === language);
  // Filling in a tag's script and region is slow the first time, and few pages need it.
  if (related.every((one) => one === language)) return related;
  const full = parseTag(tag).maximize();
  const isFallback = (one: string): boolean =>
    parseTag(one)
      .baseName.split('-')
      .every((subtag) => full.baseName.split('-').includes(subtag));
  const fallbacks = related.filter(isFallback).sort((a, b) => b.length - a.length);
  return fallbacks.length
    ? fallbacks
    : related.filter((one) => parseTag(one).maximize().script === full.script);
}
