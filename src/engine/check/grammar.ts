/**
 * Finds the jumps that an answer spells out in one notation.
 *
 *     answer    = run*                          d2-d4, f3-d3
 *     run       = hole leg+ | steered | echo
 *     leg       = "to" hole tail?               d2 to d4
 *               | "to" taken "to" hole          d2-d3-d4
 *               | "over" taken ("to" hole)?     4 jumps over 2
 *     tail      = ("over" | "takes") taken      d2-d4 remove d3
 *     steered   = hole direction+               c2 down
 *     echo      = a hole of the jump before     d2-d4 (d3)
 *
 * A hole that fits no rule is a fragment. A text with no joins is first grouped by `flat-list.ts`.
 */
import { headingsOf, isHeadingOf, landingsOf } from './directions.js';
import { groupFlatList } from './flat-list.js';
import { holeBetween, landingOf } from './layout.js';
import {
  type Mention,
  directionsAfter,
  has,
  isJoined,
  isNumber,
  restOfLine,
  startsLine,
} from './mentions.js';
import type { Notation } from './notations.js';
import type { Spot, Wording, Written, WrittenJump } from './wording.js';

/** Mentions that belong together, each with its bond to the one before. */
export type Run = Mention[];

export function parse(wording: Wording, notation: Notation): Written[] {
  const { mentions } = wording;
  const runs = hasJoins(mentions, notation)
    ? groupByJoins(mentions, notation)
    : groupFlatList(mentions, notation);
  return new Parser(wording, notation, runs).written;
}

/** A direction joins too, unless it only describes a jump that is spelt out: `d2 d4 down`. */
export function hasJoins(mentions: Mention[], notation: Notation): boolean {
  return mentions.some(
    (mention, i) =>
      isJoined(mention) ||
      (directionsAfter(mention).length && !notation.isJump(mentions[i - 1]?.name, mention.name)),
  );
}

function groupByJoins(mentions: Mention[], notation: Notation): Run[] {
  const runs: Run[] = [];
  mentions.forEach((mention, i) => {
    const run = runs.at(-1);
    // A join at a line break counts only if it completes what would be half a jump.
    const completesJump =
      mention.bond === 'wrapped' &&
      (run!.length === 1 || !isJoined(mentions[i + 1])) &&
      notation.isJump(mentions[i - 1].name, mention.name);
    // In "4 to 1, take 6 to 4", "take" opens a jump of its own.
    const opensJump =
      mention.bond === 'takes' &&
      run!.length > 1 &&
      isJoined(mentions[i + 1]) &&
      !notation.passesOver(run!.at(-2)!.name, mention.name, run!.at(-1)!.name);

    // "d2 jumps d3 to d4", with any word in the place of "over"
    const isTakenPeg =
      run?.length === 1 &&
      !mention.bond &&
      has(mention.before, 'word', 'filler', 'stray') &&
      mentions[i + 1]?.bond === 'to' &&
      (/^ jumps $/i.test(mention.gap) ||
        notation.passesOver(run[0].name, mention.name, mentions[i + 1].name));

    // "d2-d4, f3 d3"
    const lacksOnlyItsJoin =
      run?.length === 1 &&
      !mention.bond &&
      !isJoined(mentions[i + 1]) &&
      !has(mention.before, 'newline', 'open', 'close', 'label', 'direction') &&
      (notation.isJump(run[0].name, mention.name) || (mention.gap === ' ' && !isNumber(mention)));

    if (isTakenPeg) run.push({ ...mention, bond: 'over' });
    else if (completesJump || lacksOnlyItsJoin || mention.bond === 'touch')
      run!.push({ ...mention, bond: 'to' });
    else if (isJoined(mention) && !opensJump) run!.push(mention);
    else runs.push([mention]);
  });
  return runs;
}

class Parser {
  readonly written: Written[] = [];
  readonly #wording: Wording;
  readonly #notation: Notation;
  readonly #runCount: number;
  /** How many runs start like `d2-d3-d4`, with the taken peg in the middle. */
  readonly #tripleCount: number;
  readonly #steersOnlyLeft: boolean;

  constructor(wording: Wording, notation: Notation, runs: Run[]) {
    this.#wording = wording;
    this.#notation = notation;
    this.#runCount = runs.length;
    this.#tripleCount = runs.filter((run) => this.#isTriple(run)).length;
    this.#steersOnlyLeft = runs
      .flat()
      .flatMap(directionsAfter)
      .every(({ text }) => text === 'left');
    runs.forEach((run, i) => {
      if (run.length > 1) this.#legs(run);
      else if (!this.#steered(run[0]) && !this.#echo(run[0])) this.#fragment(run[0], runs[i + 1]);
    });
  }

  #legs(run: Run): void {
    let from = this.#spot(run[0]);
    let last: WrittenJump | undefined;
    for (let i = 1; i < run.length; i++) {
      const [mention, next] = [run[i], run.at(i + 1)];
      const goesOn = next?.bond === 'to';
      const first = run[i - 1];
      if (last && this.#isTail(last, mention, goesOn)) {
        last.over = this.#spot(mention);
        continue;
      }
      const namesTaken = mention.bond !== 'to' || (goesOn && this.#namesTakenPeg(run, i - 1));
      const over = namesTaken ? this.#spot(mention) : undefined;
      if (over && goesOn) i++;
      const to = over && !goesOn ? this.#beyond(from, over) : this.#spot(run[i]);
      // In a chain, a direction may also describe the jump before it: `g5-g3 (up) -> e3`.
      const isMisdirected =
        this.#contradicts(first, from, to) && (!last || this.#contradicts(first, last.from, from));
      last = { from, over, to, isMisdirected, ...this.#passage(first, run[i].token.end) };
      this.written.push(last);
      if (!to) return;
      from = to;
    }
  }

  /**
   * Whether a direction after the mention is untrue of a jump. Only the board's own names say which
   * way up it is: other notations may count their rows from the bottom.
   */
  #contradicts(mention: Mention, { hole: from }: Spot, landing: Spot | undefined): boolean {
    const { id, layout } = this.#notation;
    const to = landing?.hole;
    if (id !== 'shown' || !from || !to) return false;
    const headings = headingsOf(layout, directionsAfter(mention));
    return !headings.every((heading) => isHeadingOf(layout, from, to, heading));
  }

  #isTail(last: WrittenJump, mention: Mention, goesOn: boolean): boolean {
    if (mention.bond === 'to') return false;
    const isTakenPeg = this.#notation.passesOver(last.from.name, mention.name, last.to?.name);
    if (last.over) return mention.bond === 'takes' && last.over.hole === this.#spot(mention).hole;
    return isTakenPeg || !goesOn;
  }

  /**
   * Whether three holes from `start` are one jump with its taken peg, or a chain. Where one slip
   * could turn either into the other, as with `1-3-6` and `1-4-6`, the rest of the text decides.
   */
  #namesTakenPeg(run: Run, start: number): boolean {
    const notation = this.#notation;
    const [from, middle, to] = run.slice(start, start + 3).map(({ name }) => name);
    const otherRuns = this.#runCount - 1;
    const otherTriples = this.#tripleCount - (this.#isTriple(run) ? 1 : 0);
    const isHabit = otherTriples > 0 && 2 * otherTriples >= otherRuns;
    const isChainVia = (hole: string): boolean =>
      notation.isJump(from, hole) && notation.isJump(hole, to);

    if (notation.passesOver(from, middle, to)) {
      const standsAlone = !otherRuns && run.length === 3;
      return isHabit || standsAlone || !notation.names.some(isChainVia);
    }
    return isHabit && run.length === 3 && (!isChainVia(middle) || notation.isJump(from, to));
  }

  #isTriple([from, over, to]: Run): boolean {
    return over?.bond === 'to' && this.#notation.passesOver(from.name, over.name, to?.name);
  }

  #beyond({ hole: from }: Spot, { hole: over }: Spot): Spot | undefined {
    const { layout } = this.#notation;
    const to = from && over && landingOf(layout, from, over.x - from.x, over.y - from.y);
    return to && this.#notation.spotOf(to);
  }

  #steered(mention: Mention): boolean {
    const { layout } = this.#notation;
    const directions = directionsAfter(mention);
    let from = this.#spot(mention);
    for (const heading of headingsOf(layout, directions)) {
      const passage = this.#passage(mention, directions.at(-1)!.end);
      const [landing, otherLanding] = from.hole ? landingsOf(layout, from.hole, heading) : [];
      const to = landing && this.#notation.spotOf(landing);
      const count = this.#steersOnlyLeft ? Number(mention.name) : undefined;
      this.written.push(
        otherLanding ? { lone: from, ...passage } : { from, to, count, ...passage },
      );
      if (!to) break;
      from = to;
    }
    return directions.length > 0;
  }

  /** `d2-d4 (d3)`, `d2-d4, d3 is removed` and `d2 over d3 d4` */
  #echo(mention: Mention): boolean {
    const last = this.written.at(-1);
    if (!last || 'lone' in last || startsLine(mention)) return false;
    const spot = this.#spot(mention);
    const rest = restOfLine(mention);
    if (mention.before.at(-1)?.kind === 'open' && rest[0]?.kind === 'close') {
      last.over ??= spot;
      return last.over.hole === spot.hole;
    }
    if (!spot.hole || has(rest.slice(0, 1), 'dash', 'to', 'over')) return false;
    const taken = holeBetween(this.#notation.layout, last.from.hole, last.to?.hole);
    const hasWords = has([...mention.before, ...rest], 'word');
    if (spot.hole === last.to?.hole) return hasWords || (!!last.over && mention.gap === ' ');
    return hasWords && spot.hole === taken;
  }

  /** Quotes the words after the hole, or a second hole that no join leads to: `f3 too d5`. */
  #fragment(mention: Mention, next: Run | undefined): void {
    const rest = restOfLine(mention);
    const clauseEnd = rest.findIndex(({ kind }) => kind === 'stop' || kind === 'label');
    const words = (clauseEnd < 0 ? rest : rest.slice(0, clauseEnd)).filter(
      ({ kind }) => kind === 'word' || kind === 'stray',
    );
    const partner = next?.length === 1 && !startsLine(next[0]) ? next[0].token : undefined;
    const { end } = partner ?? words.at(-1) ?? mention.token;
    this.written.push({ lone: this.#spot(mention), ...this.#passage(mention, end) });
  }

  #spot({ name }: Mention): Spot {
    return this.#notation.spot(name);
  }

  #passage({ token }: Mention, end: number): { quote: string; isInDoubt: boolean } {
    const { text, inDoubt } = this.#wording;
    return { quote: text.slice(token.start, end), isInDoubt: inDoubt.has(token) };
  }
}
