import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { seededRandom } from '../../.build/src/core/random.js';
import { bestFinish, generate, legalJumps, play, review, whyLost } from '../../dist/engine.js';
import { BERGHOLT, PUBLISHED_FINISHES } from '../engine/support/known-results.js';
import { holesOf } from '../engine/support/written-forms.js';
import { plainSearch } from './plain-search.js';

const BOARDS = ['english', 'european', 'triangle', 'triangle21', 'wiegleb', 'diamond'];
const ENGLISH = 'english:xxx/xxx/xxxxxxx/xxxoxxx/xxxxxxx/xxx/xxx';
const FRENCH = 'european:xxx/xxxxx/xxxxxxx/xxxoxxx/xxxxxxx/xxxxx/xxx';
const jumpsOf = (text) =>
  text.split(' ').flatMap((move) => {
    const holes = move.split('-');
    return holes.slice(1).map((to, i) => ({ from: holes[i], to }));
  });

/** Seeded games that follow the solution for a while, and then go on at random until they are stuck. */
function* gamesOn(board, goal) {
  for (let round = 0; round < 6; round++) {
    const seed = `review ${board} ${goal} ${round}`;
    const random = seededRandom(seed);
    const { puzzle, solution } = generate({ board, goal, seed, startSize: 8 + (round % 3) });
    const jumps = round ? solution.slice(0, random(solution.length)) : solution;
    for (let legal; (legal = legalJumps(play(puzzle, jumps))).length;)
      jumps.push(legal[random(legal.length)]);
    yield { puzzle, jumps };
  }
}

describe('against a plain search', () => {
  for (const board of BOARDS) {
    for (const goal of ['any', 'ringed']) {
      it(`review is right on ${board}, finishing ${goal}`, () => {
        const marks = new Set();
        for (const { puzzle, jumps } of gamesOn(board, goal)) {
          const { best } = plainSearch(puzzle);
          const result = review(puzzle, jumps);
          assert.equal(result.par, best([]));
          result.jumps.forEach(({ from, to, better, ...found }, i) => {
            const opening = jumps.slice(0, i);
            const [before, after] = [best(opening), best([...opening, { from, to }])];
            const legal = legalJumps(play(puzzle, opening));
            let mark = after > before ? 'slow' : 'best';
            if (after === Infinity) mark = before === Infinity ? 'lost' : 'loses';
            const winning = legal.filter((jump) => best([...opening, jump]) < Infinity).length;
            assert.deepEqual(found, { mark, choices: legal.length, winning }, `${puzzle} ${i}`);
            const isMistake = mark === 'slow' || mark === 'loses';
            assert.equal(better && best([...opening, better]), isMistake ? before : undefined);
            marks.add(mark);
          });
        }
        assert.ok(marks.has('best') && marks.has('loses'));
      });

      it(`bestFinish and whyLost are right on ${board}, finishing ${goal}`, () => {
        for (const { puzzle, jumps } of gamesOn(board, goal)) {
          for (let played = 1; played < jumps.length; played++) {
            const position = play(puzzle, jumps.slice(0, played));
            const plain = plainSearch(position);
            const finish = bestFinish(position);
            assert.deepEqual([finish.pegsLeft, finish.proven], [plain.fewestPegs, true], position);
            assert.equal(
              play(position, finish.jumps).split(':')[1].match(/x/g).length,
              finish.pegsLeft,
            );

            const loss = whyLost(position);
            assert.equal(loss === null, plain.best([]) < Infinity, position);
            if (!loss) continue;
            // The count never explains a game that was lost from a winnable start.
            assert.notEqual(loss.reason, 'colours', position);
            assert.equal(loss.reason === 'ring', plain.fewestPegs === 1, position);
            if (loss.reason === 'ring') assert.deepEqual(loss.holes.toSorted(), plain.finishes);
            if (loss.reason !== 'ring') {
              const symbols = position.split(':')[1].match(/[xo]/g);
              const pegs = holesOf(position).filter((_, i) => symbols[i] === 'x');
              const unused = pegs.map(({ name }) => name).filter((peg) => !plain.isEverUsed(peg));
              assert.deepEqual(loss.holes ?? [], unused, position);
            }
          }
        }
      });
    }
  }
});

describe('known results', () => {
  it('the earliest loss on the English board is at jump 4', () => {
    const { jumps } = review(ENGLISH, jumpsOf('d2-d4 d5-d3 b4-d4 d3-d5'));
    assert.deepEqual(jumps.map(({ mark }) => mark).slice(1), ['wins', 'wins', 'loses']);
    assert.deepEqual([jumps[0].choices, jumps[0].winning], [4, 4]);
  });

  it('every jump of an 18-move central game is best', () => {
    const puzzle = `${ENGLISH}:d4`;
    const { par, jumps } = review(
      puzzle,
      jumpsOf(BERGHOLT.map((move) => move.join('-')).join(' ')),
    );
    assert.deepEqual([par, jumps.length], [18, 31]);
    assert.deepEqual(new Set(jumps.map(({ mark }) => mark)), new Set(['best']));
  });

  it('the French board is lost by its colours, and two pegs is its best', () => {
    assert.deepEqual(whyLost(FRENCH), { reason: 'colours' });
    const { pegsLeft, jumps, proven } = bestFinish(FRENCH);
    assert.deepEqual([pegsLeft, jumps.length, proven], [2, 34, true]);
  });

  it('a ring that is out of reach gives the published finishes', () => {
    const holes = PUBLISHED_FINISHES.english.d4.split(' ');
    assert.deepEqual(whyLost(`${ENGLISH}:c3`), { reason: 'ring', holes });
    assert.deepEqual(whyLost('triangle:x/xx/xox/xxxx/xxxxx:1'), { reason: 'ring', holes: ['13'] });
  });

  it('names the peg that the others cannot reach', () => {
    assert.deepEqual(whyLost('square:xxoooox'), { reason: 'stranded', holes: ['g1'] });
  });

  it('names a peg that has a neighbour, but never room to jump it', () => {
    assert.deepEqual(whyLost('diagonal:oxxx'), { reason: 'stranded', holes: ['d1'] });
  });

  it('says so when the budget runs out, and refuses a jump that is not legal', () => {
    assert.equal(bestFinish(FRENCH, { maxNodes: 1 }).proven, false);
    assert.throws(() => review('cross', jumpsOf('d3-d1 d3-b3')), { code: 'noPegToMove' });
  });
});
