// The oldest browsers that the project supports, and what MDN's data says that they lack.
import { createRequire } from 'node:module';

export const compatData = createRequire(import.meta.url)('@mdn/browser-compat-data');

export const FLOOR = { safari: 15.4, safari_ios: 15.4, chrome: 100, firefox: 102 };

/** What may be used with no fallback, because little is lost where it is missing. */
const FINER_EFFECTS = [
  // A tap flashes grey, or has no flash to begin with.
  'css.properties.-webkit-tap-highlight-color',
  // A checkbox keeps the browser's colour.
  'css.properties.accent-color',
  // These browsers never force colours, or leave nothing to correct.
  'css.at-rules.media.forced-colors',
  'css.properties.forced-color-adjust',
  // A touch screen has no pointer to change, and no handle to resize a field by.
  'css.properties.cursor',
  'css.properties.resize',
  // Lines break less evenly, a text box does not grow, and a colour's swatch keeps its border.
  'css.properties.text-wrap',
  'css.properties.field-sizing',
  'css.selectors.-moz-color-swatch',
  // Safari 15.4 lacks it only for flex boxes, whose lines then spread out.
  'css.properties.align-content.start',
  // A long sheet is drawn all at once.
  'css.properties.content-visibility',
  'css.properties.contain-intrinsic-height',
  // Paper keeps the browser's margins, and a page may end after a heading.
  'css.at-rules.page',
  'css.properties.break-after.avoid',
];

/** A feature is named by its path in the data, such as `api.Element.animate`. */
export function supportOf(feature) {
  return feature.split('.').reduce((data, key) => data?.[key], compatData)?.__compat?.support;
}

/** A partial implementation counts: the data marks even `outline` as one in Safari 15. */
function firstVersion(feature, browser, prefixes = []) {
  const versions = [supportOf(feature)[browser]]
    .flat()
    .filter(({ flags, alternative_name }) => !flags && !alternative_name)
    .filter(({ prefix }) => !prefix || prefixes.includes(prefix))
    .filter((range) => !range.version_removed || range.partial_implementation)
    .map(({ version_added }) => parseFloat(`${version_added}`.replace('≤', '')) || Infinity);
  return Math.min(...versions);
}

/** The oldest browsers that are left once `features` have been tested for. */
export function raiseFloor(floor, features) {
  return Object.fromEntries(
    Object.entries(floor).map(([browser, version]) => [
      browser,
      Math.max(version, ...features.map((feature) => firstVersion(feature, browser))),
    ]),
  );
}

/** Says which browsers lack a feature, or returns nothing if it may be used. */
export function complaintAbout(feature, floor = FLOOR, prefixes = []) {
  if (FINER_EFFECTS.some((effect) => `${feature}.`.startsWith(`${effect}.`))) return undefined;
  const lacking = Object.entries(floor)
    .filter(([browser, version]) => firstVersion(feature, browser, prefixes) > version)
    .map(([browser, version]) => `${compatData.browsers[browser].name} ${version}`);
  return lacking.length ? `${feature} is missing in ${lacking.join(', ')}.` : undefined;
}
