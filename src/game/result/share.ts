import type { TemplateResult } from 'lit';
import { formatCode } from '../../core/rules/code.js';
import type { JumpMark } from '../../engine/review/review.js';
import { copyText } from '../../platform/browser/clipboard.js';
import { publicAddress } from '../../platform/browser/page-address.js';
import { PresenceController } from '../../platform/element/presence-controller.js';
import { addEnglish } from '../../platform/language/registry.js';
import type { Say } from '../../platform/language/translator.js';
import type { Action } from '../../platform/ui/buttons.js';
import { rowLength, textToCopy } from '../../platform/ui/text.js';
import { runJob } from '../../platform/worker/runners.js';
import type { Deal } from '../player/deal.js';
import type { Player } from '../player/player.js';
import type { Run } from '../player/run.js';
import { MAX_STARS, starsFor } from '../player/stars.js';
import { type Result, readLine, resultOf } from '../progress/result.js';
import { dealName, scoreText } from './names.js';
import { resultTexts } from './texts.js';

/** Each differs in shape, and not only in colour. A win has no other marks. */
const EMOJI: Partial<Record<JumpMark, string>> = { best: '🟢', slow: '🔶', wins: '⬜' };
const HELP = '💡';
/** As many as a chat on a small phone shows in a line. */
const LONGEST_ROW = 11;

addEnglish(resultTexts);

const sharings = new WeakMap<Player, Sharing>();

function sharingOf(player: Player): Sharing {
  if (!sharings.has(player)) sharings.set(player, new Sharing(player));
  return sharings.get(player)!;
}

/** It shares this run if that is won, and else the best win so far. It says itself what it has done. */
export function shareAction(player: Player, say: Say): Action | undefined {
  const { game } = player;
  const { sharing, earned } = player.deal!.card();
  const win = game.run.status === 'won' && game.run.jumps.length ? resultOf(game) : earned;
  if (!win || !sharing || sharing.url === 'none') return undefined;
  sharingOf(player).prepare(win);
  return {
    label: game.state.notice?.key === 'resultCopied' ? 'shareCopied' : 'share',
    name: 'share',
    act: () => sharingOf(player).share(win, say),
    guarded: true,
  };
}

export function textByHandView(player: Player, say: Say): TemplateResult | undefined {
  const text = sharingOf(player).textByHand;
  return text ? textToCopy(say('shareByHand'), text) : undefined;
}

/** Share, for one player: the picture of its win, and a text that has to be copied by hand. */
class Sharing {
  readonly #player: Player;
  #picture: { of: string; marks: JumpMark[]; search: AbortController } | undefined;
  #byHand: { run: Run; text: string } | undefined;

  constructor(player: Player) {
    this.#player = player;
    new PresenceController(player.element, { left: () => this.#rest() });
  }

  /** A result that could be neither shared nor copied. It is shown for as long as its run lasts. */
  get textByHand(): string | undefined {
    return this.#byHand?.run === this.#player.game.run ? this.#byHand.text : undefined;
  }

  /** A browser allows sharing only just after a press, so the picture is made ahead, and never waited for. */
  prepare(win: Result): JumpMark[] {
    const { game, element } = this.#player;
    const { start } = game.run;
    const jumps = game.hintMode !== 'off' && element.isConnected && readLine(win.line, start);
    if (!jumps) return [];
    const of = JSON.stringify([formatCode(start), win.line]);
    if (this.#picture?.of !== of) {
      this.#rest();
      const picture = { of, marks: [] as JumpMark[], search: new AbortController() };
      this.#picture = picture;
      runJob('markJumps', [formatCode(start), jumps, 0], picture.search).then(
        (marked) => (picture.marks = marked.map(({ mark }) => mark)),
        // A result can be shared without its picture.
        () => undefined,
      );
    }
    return this.#picture.marks;
  }

  async share(win: Result, say: Say): Promise<void> {
    const { deal, game, element } = this.#player;
    const { run } = game;
    const text = sharedText(deal!, win, this.prepare(win), say);
    const outcome = await shareText(text);
    if (outcome === 'copied') game.tell({ key: 'resultCopied', isOnlySpoken: true });
    if (outcome === 'blocked' || outcome === 'closed') this.#byHand = { run, text };
    element.requestUpdate();
    if (outcome === 'copied' || outcome === 'shared')
      element.events.send('peg-share', { ...this.#player.snapshot, ...deal!.detail, text });
  }

  #rest(): void {
    this.#picture?.search.abort();
    this.#picture = undefined;
  }
}

/** Says which puzzle, how well and how each jump went, but shows no jump. */
function sharedText(deal: Deal, win: Result, marks: readonly JumpMark[], say: Say): string {
  const { url, note, on = (address) => address } = deal.card().sharing!;
  const address = publicAddress(url);
  const stars = '★'.repeat(starsFor(win)).padEnd(MAX_STARS, '☆');
  const lines = [
    deal.title?.() ?? `${say('heading')} · ${dealName(deal, say)}`,
    `${stars} ${scoreText(win, say)}${win.aided ? ` ${HELP}` : ''}`,
    ...picture(marks),
    note,
    address && on(address),
  ];
  return lines.filter(Boolean).join('\n');
}

function picture(marks: readonly JumpMark[]): string[] {
  const length = rowLength(marks.length, LONGEST_ROW);
  const emoji = marks.map((mark) => EMOJI[mark]);
  return Array.from({ length: Math.ceil(marks.length / LONGEST_ROW) }, (_, row) =>
    emoji.slice(row * length, (row + 1) * length).join(''),
  );
}

/** `closed` is a share sheet that was closed, or that had nowhere to send the text. */
type ShareOutcome = 'shared' | 'copied' | 'closed' | 'busy' | 'blocked';

/** On a phone the share sheet comes first, and on a desktop the clipboard. */
async function shareText(text: string): Promise<ShareOutcome> {
  const isPhone = matchMedia('(pointer: coarse)').matches;
  const [first, second] = isPhone ? [toShareSheet, toClipboard] : [toClipboard, toShareSheet];
  const outcome = await first(text);
  return outcome === 'blocked' ? second(text) : outcome;
}

async function toClipboard(text: string): Promise<ShareOutcome> {
  return (await copyText(text)) ? 'copied' : 'blocked';
}

async function toShareSheet(text: string): Promise<ShareOutcome> {
  try {
    await navigator.share({ text });
    return 'shared';
  } catch (error) {
    const { name } = error as Error;
    if (name === 'InvalidStateError') return 'busy';
    return name === 'AbortError' ? 'closed' : 'blocked';
  }
}
