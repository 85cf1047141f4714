/** Some browsers list these under names that the cities no longer have. */
const RENAMED: Record<string, string> = {
  'Africa/Asmera': 'Africa/Asmara',
  'America/Godthab': 'America/Nuuk',
  'Asia/Calcutta': 'Asia/Kolkata',
  'Asia/Katmandu': 'Asia/Kathmandu',
  'Asia/Rangoon': 'Asia/Yangon',
  'Asia/Saigon': 'Asia/Ho_Chi_Minh',
  'Atlantic/Faeroe': 'Atlantic/Faroe',
  'Europe/Kiev': 'Europe/Kyiv',
};

/** The oldest browsers that readers may have do not know the new name. */
const FOR_READERS: Record<string, string> = { 'Europe/Kyiv': 'Europe/Kiev' };

const zones = Intl.supportedValuesOf('timeZone').map((zone) => RENAMED[zone] ?? zone);

/** Labels by their values, so that none can be misspelt. Some browsers leave UTC out. */
export const TIME_ZONES = Object.fromEntries(
  ['UTC', ...zones.sort()].map((zone) => [FOR_READERS[zone] ?? zone, zone.replaceAll('_', ' ')]),
);
