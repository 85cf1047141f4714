import assert from 'node:assert/strict';
import { test } from 'node:test';
import { practicePuzzle } from 'peg-solitaire-element/engine';
import { measure, median, quantile, range, shareOf } from './measures.js';
import { PLAYERS, career, longestDrought, winsBeforeWorthwhile } from './players.js';

const PUZZLES_PER_LEVEL = 2;
const made = new Map();

function puzzleAt(level, random) {
  const seed = `level ${level}, puzzle ${random(PUZZLES_PER_LEVEL)}`;
  if (!made.has(seed)) made.set(seed, measure(practicePuzzle({ level, seed }).puzzle));
  return made.get(seed);
}

const careers = (player, length) =>
  range(100).map((i) => career(player, puzzleAt, `player ${i}`, length));

test('a strong newcomer meets a puzzle worth their time within about five wins', () => {
  const wins = careers(PLAYERS.strong, 7).map(winsBeforeWorthwhile);
  assert.ok(median(wins) <= 5, `median ${median(wins)}`);
  assert.ok(quantile(wins, 0.9) <= 6, `nine in ten ${quantile(wins, 0.9)}`);
});

test('a weak player keeps winning, and never gives up many in a row', () => {
  for (const steps of careers(PLAYERS.weak, 50)) {
    assert.ok(longestDrought(steps) <= 4, `${longestDrought(steps)} in a row`);
    assert.ok(shareOf(steps, ({ won }) => won) >= 0.4);
  }
});

test('the stronger the player, the higher their seventh puzzle', () => {
  const [weak, middling, strong] = Object.values(PLAYERS).map((player) =>
    median(careers(player, 7).map((steps) => steps.at(-1).level)),
  );
  assert.ok(weak + 2 <= middling && middling + 2 <= strong, `${weak}, ${middling}, ${strong}`);
});
