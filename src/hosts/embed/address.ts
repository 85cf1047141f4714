/** The full address of a file of this site, with settings as its query. */
export function addressOf(file, settings = {}) {
  const url = new URL(file, location.href);
  // Colons, slashes and commas are legal in a query, and codes and jumps read better with them.
  url.search = `${new URLSearchParams(settings)}`.replace(/%3A|%2F|%2C/g, decodeURIComponent);
  return url.href;
}
