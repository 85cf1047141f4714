import { parseTag } from '../../platform/language/tags.js';

// From the Unicode CLDR. Firefox and older browsers have no `Intl` for it.
const SATURDAY_REGIONS = 'AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY';
const SUNDAY_REGIONS = `AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN JM JP KE KH KR LA MH MM
  MO MT MX MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW`;

const [MONDAY, SATURDAY, SUNDAY] = [0, 5, 6];

/** The day on which a week starts. Where a page names only a language, its reader may know the region. */
export function firstWeekday(pageTag: string, readerTag: string): number {
  const [page, reader] = [pageTag || readerTag, readerTag].map((tag) => parseTag(tag));
  const locale = !page.region && page.language === reader.language ? reader : page;
  const { region } = locale.maximize();
  if (region && SUNDAY_REGIONS.includes(region)) return SUNDAY;
  return region && SATURDAY_REGIONS.includes(region) ? SATURDAY : MONDAY;
}
