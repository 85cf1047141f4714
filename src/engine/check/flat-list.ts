/** Groups the holes of a text that has no joins, such as `5 17, 12 10` or `5,17,12,10`. */
import type { Run } from './grammar.js';
import { type LaidHole, holeBetween } from './layout.js';
import type { Mention } from './mentions.js';
import type { Notation } from './notations.js';

/** One mistyped hole spoils at most one jump of a list of pairs, and two of a chain. */
const ONE_SLIP = 1;
/** No game has more jumps than a board has holes. */
const MAX_CHAINED_HOLES = 128;

export function groupFlatList(mentions: Mention[], notation: Notation): Run[] {
  const flaws = (runs: Run[]): number => countFlaws(runs, notation);
  const groups = splitAtOtherGaps(mentions);
  const unbroken = groupUnbroken(mentions, notation);
  let runs = unbroken;
  if (groups.length > 1) {
    const punctuated = groupPunctuated(groups, notation);
    // Punctuation stands unless it is clearly only a line wrap or uneven spacing.
    const tolerance = groups.some((group) => group.length === 1) ? 0 : ONE_SLIP;
    if (flaws(punctuated) <= flaws(unbroken) + tolerance) runs = punctuated;
  }
  return runs.map((run) => run.map((mention) => ({ ...mention, bond: 'to' })));
}

/** What parts the first two holes is within a jump. Anything else is between two. */
function splitAtOtherGaps(mentions: Mention[]): Run[] {
  const plain = ({ gap }: Mention): string => gap.replace(/ +/g, ' ');
  const groups: Run[] = [];
  mentions.forEach((mention, i) => {
    if (i > 0 && plain(mention) === plain(mentions[1])) groups.at(-1)!.push(mention);
    else groups.push([mention]);
  });
  return groups;
}

/** `d6 d4, g5 g3 e3`: each group is one peg's move, unless a comma is missing between two pairs. */
function groupPunctuated(groups: Run[], notation: Notation): Run[] {
  const hasChains = groups.some((group) => group.length % 2);
  return groups.flatMap((group) => {
    const pairs = cut(group, 2);
    const isPairs = !hasChains && countFlaws(pairs, notation) < countFlaws([group], notation);
    return isPairs ? pairs : [group];
  });
}

/** `5,17,12,10` is pairs, and `4,2,1,6,5,4` triples. Chains are the last resort. */
function groupUnbroken(mentions: Mention[], notation: Notation): Run[] {
  const [pairs, triples] = [cut(mentions, 2), cut(mentions, 3)];
  const pairFlaws = countFlaws(pairs, notation);
  const shapedTriples = triples.filter((run) => isTriple(run, notation)).length;
  if (shapedTriples && triples.length - shapedTriples < pairFlaws) return triples;
  const isPairs = mentions.length % 2 === 0 && pairFlaws <= ONE_SLIP;
  if (isPairs || mentions.length > MAX_CHAINED_HOLES) return pairs;
  return groupChains(mentions, notation) ?? pairs;
}

/**
 * `g5 g3 e3 c5 e5`: finds chains in which every step is a jump and the text never contradicts
 * itself, as by moving a peg that it has already taken.
 */
function groupChains(mentions: Mention[], notation: Notation): Run[] | undefined {
  const holes = mentions.map(({ name }) => notation.hole(name));

  /** `pegged` is what the text has said so far of each hole. Returns where each chain starts. */
  function jumpFrom(i: number, pegged: Map<LaidHole, boolean>): number[] | undefined {
    const [from, to] = [holes[i]!, holes[i + 1]!];
    const over = holeBetween(notation.layout, from, to);
    if (!over || pegged.get(from) === false || pegged.get(over) === false || pegged.get(to)) {
      return undefined;
    }
    if (i + 2 === holes.length) return [];
    const after = new Map(pegged).set(from, false).set(over, false).set(to, true);
    const laterStarts = jumpFrom(i + 2, after);
    return laterStarts ? [i + 2, ...laterStarts] : jumpFrom(i + 1, after);
  }

  const starts = jumpFrom(0, new Map());
  return starts && [0, ...starts].map((start, i) => mentions.slice(start, starts[i]));
}

function cut(mentions: Mention[], length: number): Run[] {
  const count = Math.ceil(mentions.length / length);
  return Array.from({ length: count }, (_, i) => mentions.slice(i * length, (i + 1) * length));
}

function isTriple(run: Run, notation: Notation): boolean {
  return run.length === 3 && notation.passesOver(...run.map(({ name }) => name));
}

/** How many lone holes there are, and steps that the board's shape does not allow. */
function countFlaws(runs: Run[], notation: Notation): number {
  return runs.flatMap((run) => {
    if (run.length === 1) return run;
    if (isTriple(run, notation)) return [];
    return run.slice(1).filter((mention, i) => !notation.isJump(run[i].name, mention.name));
  }).length;
}
