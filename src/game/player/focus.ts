import type { Player } from './player.js';

/** What a redraw can bring that the player must see. Each is absent, or the same for as long as it lasts. */
type Sights = Partial<
  Record<
    'game' | 'question' | 'mode' | 'panel' | 'offer' | 'textToShare' | 'losingJump' | 'end',
    unknown
  >
>;

export const CURRENT_HOLE = '[data-hole][tabindex="0"]';

/**
 * After a redraw, brings what is new into view and puts the focus right. It does so only while the
 * focus is inside the widget, so a script's changes never scroll the page.
 */
export class PlayerFocus {
  readonly #host: Element;
  readonly #player: Player;
  /** What had the focus before this redraw, and the panel that it was in. */
  #focused: HTMLElement | undefined;
  #panel: Element | undefined;
  /** What had the focus before the open question took it. */
  #asker: HTMLElement | undefined;
  #seen: Sights = {};

  constructor(player: Player) {
    this.#host = player.element;
    this.#player = player;
  }

  beforeRedraw(): void {
    this.#focused = (this.#host.shadowRoot?.activeElement as HTMLElement | null) ?? undefined;
    this.#panel = this.#focused?.closest('.panel') ?? undefined;
  }

  afterRedraw(): void {
    const [before, now] = [this.#seen, this.#sights()];
    const isNew = (what: keyof Sights): boolean => !!now[what] && now[what] !== before[what];
    const hasEnded = (what: keyof Sights): boolean => !!before[what] && !now[what];
    this.#seen = now;
    if (now.mode) this.#followMoves();
    if (!this.#focused) return;
    this.#moveFocus(isNew, hasEnded, this.#focused);

    // What is brought into view last wins where not all of it fits.
    const isBoardNew = (['game', 'mode', 'losingJump'] as const).some(isNew);
    if (isBoardNew || hasEnded('question')) this.#reveal('.board');
    if (isNew('panel')) this.#reveal('.panel');
    if (isNew('offer') || isNew('question') || isNew('mode')) {
      this.#reveal('.status', '.actions', '.listing', '.result');
    }
    const sights = Object.keys(now) as (keyof Sights)[];
    if (sights.some(isNew) || sights.some(hasEnded)) this.#reveal(':focus-visible');
  }

  #sights(): Sights {
    const { deal, question, panel, mode } = this.#player;
    const root = this.#host.shadowRoot!;
    const notice = deal?.game.state.notice;
    const offered = root.getElementById('actions')?.lastElementChild;
    return {
      game: deal?.game,
      question: question ?? this.#find('[data-action=confirmNo]'),
      mode,
      panel: panel?.name,
      textToShare: this.#find('.by-hand textarea'),
      offer: notice?.isProblem ? notice : (offered ?? root.getElementById('result')),
      losingJump: deal && this.#player.coach?.losingJump,
      end: deal?.game.run.over,
    };
  }

  #moveFocus(
    isNew: (what: keyof Sights) => boolean,
    hasEnded: (what: keyof Sights) => boolean,
    focused: HTMLElement,
  ): void {
    const focus = (...selectors: string[]): void =>
      selectors
        .map((selector) => this.#find(selector))
        .find(Boolean)
        ?.focus({ preventScroll: true });

    if (isNew('question')) {
      this.#asker = focused;
      focus('[data-action=confirmNo]');
    } else if (isNew('textToShare')) focus('.by-hand textarea');
    else if (isNew('mode')) focus('.tray [data-first]', '[data-action=next]', CURRENT_HOLE);
    else if (hasEnded('mode') && !this.#seen.panel)
      focus('[data-action=review]', '[data-action=whereWrong]', CURRENT_HOLE);
    else if (isNew('panel')) focus('.menu button', '.panel');
    else if (focused.isConnected) return;
    else if (this.#asker && !isNew('game')) this.#returnTo(this.#asker);
    else if (hasEnded('panel') && !isNew('end')) focus('[data-action=menu]');
    else if (focused.dataset.action === 'redo' && !isNew('end')) focus('[data-action=undo]');
    else if (this.#panel?.isConnected)
      focus('.panel li:last-child button', '.result .primary', '.actions button', '.panel');
    else focus('.result .primary', CURRENT_HOLE);
    if (!this.#seen.question) this.#asker = undefined;
  }

  /** A button that made way for the question has been drawn anew, or was in the menu. */
  #returnTo(asker: HTMLElement): void {
    const twin = this.#find(`[data-action="${asker.dataset.action}"]`);
    (asker.isConnected ? asker : (twin ?? this.#find('[data-action=menu]')))?.focus();
  }

  /** Scrolls the list of moves, and not the page, to the next move. */
  #followMoves(): void {
    const list = this.#find('.listing');
    const move = this.#find('.listing [aria-current]') ?? this.#find('.listing li:last-child');
    if (list && move) list.scrollTop = move.offsetTop - list.clientHeight / 3;
  }

  #reveal(...selectors: string[]): void {
    for (const selector of selectors) this.#find(selector)?.scrollIntoView({ block: 'nearest' });
  }

  #find(selector: string): HTMLElement | null {
    return this.#host.shadowRoot!.querySelector(selector);
  }
}
