/** Adds the browser's time zones to a list, so that none can be misspelt. */
export function offerTimeZones(select: HTMLSelectElement): void {
  // Some browsers leave UTC out.
  for (const zone of new Set(['UTC', ...Intl.supportedValuesOf('timeZone')])) {
    select.add(new Option(zone.replaceAll('_', ' '), zone));
  }
}
