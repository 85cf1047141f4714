import { formatCode } from '../../../core/rules/code.js';
import type { Work } from '../../../core/work.js';
import { type BrokenHandIn, type HandIn, findHandIns } from '../../../engine/sheets/hand-in.js';
import {
  MAX_COUNT_ON_SCREEN,
  type SheetRecipe,
  readSheetRecipe,
  sizeOf,
} from '../../../engine/sheets/sheet-recipe.js';
import { challengesOf } from '../../../engine/sheets/sheet.js';
import { checkClassSize, checkSize } from '../limits.js';
import { type Mark, type Marks, type Pupil, groupBy, numberNamesakes } from '../marks.js';
import { Replayer } from '../replay.js';
import { describeBroken, doubtsOfCopies, doubtsOfTheRest } from './doubts.js';

export interface MarkedHandIns extends Marks {
  /** The sheet that was marked. */
  code: string;
  puzzles: string[];
  /** The other sheets for which work was handed in. */
  otherSheets: { code: string; names: string[] }[];
}

export interface SheetChoice {
  /** The teacher's. Without it, the sheet with the most hand-ins is marked. */
  chosen?: string;
  /** Of sheets with as many, this one. */
  onShow?: string;
}

const BY_NAME = new Intl.Collator('en', { sensitivity: 'base', numeric: true });

/** `undefined` for a text with no hand-in. Throws a `TableError` for one that is too large. */
export function* markHandIns(
  text: string,
  choice: SheetChoice = {},
): Work<MarkedHandIns | undefined> {
  checkSize(new TextEncoder().encode(text).length);
  const found = findHandIns(text).map(withSoundCode);
  if (!found.length) return undefined;
  const broken = found.filter((one) => 'fault' in one);
  const whole = found.filter((one): one is HandIn => !('fault' in one));
  const distinct = new Set(
    new Map(whole.map((handIn) => [JSON.stringify(handIn), handIn])).values(),
  );
  const bySheet = groupBy(distinct, ({ code }) => code);
  const code = sheetToMark(bySheet, choice);
  const handIns = bySheet.get(code) ?? [];
  const recipe = handIns.length ? recipeOf(code) : undefined;
  checkClassSize(handIns.length, recipe ? sizeOf(recipe) : 0);
  const starts = recipe ? (yield* challengesOf(recipe)).map(({ start }) => start) : [];

  const replayer = new Replayer();
  const pupils: Pupil[] = [];
  for (const { name, attempts } of handIns) {
    const marks: (Mark | undefined)[] = [];
    for (const [index, { line, aided }] of attempts.entries())
      marks.push(yield* replayer.mark(starts[index], line, aided));
    if (marks.every((mark) => !!mark)) pupils.push({ name, marks });
    else broken.push({ name, fault: 'changed' });
    yield;
  }
  pupils.sort((a, b) => BY_NAME.compare(a.name, b.name));
  const namesakes = numberNamesakes(pupils);
  return {
    code,
    puzzles: starts.map(formatCode),
    challenges: [...starts.keys()],
    pupils,
    otherSheets: [...bySheet]
      .filter(([other]) => other !== code)
      .map(([other, own]) => ({ code: other, names: own.map(({ name }) => name) })),
    doubts: [
      ...new Set(broken.map(describeBroken)),
      ...namesakes,
      ...doubtsOfCopies(whole.filter((handIn) => !distinct.has(handIn))),
      ...doubtsOfTheRest(text),
    ],
  };
}

function recipeOf(code: string): SheetRecipe {
  return readSheetRecipe({ code }, MAX_COUNT_ON_SCREEN);
}

function withSoundCode(handIn: HandIn | BrokenHandIn): HandIn | BrokenHandIn {
  if ('fault' in handIn) return handIn;
  const changed: BrokenHandIn = { name: handIn.name, fault: 'changed' };
  try {
    return sizeOf(recipeOf(handIn.code)) === handIn.attempts.length ? handIn : changed;
  } catch {
    return changed;
  }
}

function sheetToMark(bySheet: Map<string, HandIn[]>, { chosen, onShow }: SheetChoice): string {
  if (chosen && bySheet.has(chosen)) return chosen;
  const weight = (code: string): number =>
    2 * bySheet.get(code)!.length + (code === onShow ? 1 : 0);
  return [...bySheet.keys()].sort((a, b) => weight(b) - weight(a))[0] ?? '';
}
