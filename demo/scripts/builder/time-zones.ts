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

const currentName = (zone: string): string => RENAMED[zone] ?? zone;

/** Adds the browser's time zones to a list, so that none can be misspelt. */
export function offerTimeZones(select: HTMLSelectElement): void {
  const zones = Intl.supportedValuesOf('timeZone').map(currentName).sort();
  // Some browsers leave UTC out.
  for (const zone of new Set(['UTC', ...zones]))
    select.add(new Option(zone.replaceAll('_', ' '), FOR_READERS[zone] ?? zone));
}

/** The value that the list has for a zone, under whichever of its names. */
export function listedZone(zone: string): string {
  return FOR_READERS[currentName(zone)] ?? currentName(zone);
}
