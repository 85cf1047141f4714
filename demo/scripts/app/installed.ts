// An installed app may not share the browser's storage.
import type { PegSolitaire } from '../../../src/entries/index.js';
import { DAILY } from '../../../src/hosts/embed/elements.js';
import { find, make } from '../dom.js';

const DISMISSED = 'peg-solitaire:app:offer-dismissed';

export function keepStreak(): void {
  if (document.querySelector(DAILY)?.history.streak) void navigator.storage?.persist?.();
}

export function offerToBringProgress(player: () => PegSolitaire | undefined): void {
  const { days, levels, records, practice } = player()!.progress;
  const hasProgress = [days, levels, records, practice.main?.wins].some(
    (items) => Object.keys(items ?? {}).length,
  );
  if (hasProgress || localStorage.getItem(DISMISSED)) return;

  // It comes again until progress has arrived, as a phone may reload the app while the link is fetched.
  const bring = (): void => {
    offer.remove();
    void player()?.receiveProgress();
  };
  const dismiss = (): void => {
    offer.remove();
    player()?.focus();
    localStorage.setItem(DISMISSED, 'true');
  };
  const offer = make(
    'p',
    { className: 'bring' },
    'Played before?',
    make('button', { onclick: bring }, 'Bring your progress'),
    make('button', { onclick: dismiss, title: 'Dismiss' }, '×'),
  );
  offer.lastElementChild!.setAttribute('aria-label', 'Dismiss');
  find('.masthead').prepend(offer);
}
