/** Whether a link to this page would work nowhere else. */
export function isOnThisComputer(): boolean {
  return ['', 'localhost', '127.0.0.1', '[::1]'].includes(location.hostname);
}
