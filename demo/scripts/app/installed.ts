// An installed app may not share the browser's storage.
import type { PegSolitaire } from '../../../src/entries/index.js';
import { DAILY } from '../../../src/hosts/embed/elements.js';
import { find, make } from '../dom.js';

const ANSWERED = 'peg-solitaire:app:offer-answered';

export function keepStreak(): void {
  if (document.querySelector(DAILY)?.history.streak) void navigator.storage?.persist?.();
}

export function offerToBringProgress(player: () => PegSolitaire | undefined): void {
  const { days, levels, records, practice } = player()!.progress;
  const hasProgress = [days, levels, records, practice.main?.wins].some(
    (items) => Object.keys(items ?? {}).length,
  );
  if (hasProgress || localStorage.getItem(ANSWERED)) return;

  const answer = (then: () => unknown) => (): void => {
    offer.remove();
    void then();
    localStorage.setItem(ANSWERED, 'true');
  };
  const bring = answer(() => player()?.receiveProgress());
  const dismiss = answer(() => player()?.focus());
  const offer = make(
    'p',
    { className: 'bring' },
    'Played before?',
    make('button', { onclick: bring }, 'Bring your progress'),
    make('button', { onclick: dismiss, title: 'Dismiss' }, '×'),
  );
  offer.lastElementChild!.setAttribute('aria-label', 'Dismiss');
  find('main').prepend(offer);
}
