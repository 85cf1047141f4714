import { CLASSICS, CLASSIC_NAMES } from '../../core/rules/classics.js';
import { BOARD_NAMES, namedBoard } from '../../core/rules/named-boards.js';
import { SIZE_NAMES, namedSize } from '../../engine/board-settings.js';
import { DIFFICULTIES, type Difficulty } from '../../engine/difficulty/grading.js';
import type { MessageKey } from '../../locales/en.js';
import type { Field, Option } from '../../platform/ui/form.js';
import { OWN_PUZZLE, type SetupForm } from './setup-form.js';

const FEWEST_PEGS = 2;

function named(label: MessageKey): Option {
  return { value: label, label };
}

/** The fields that choose a puzzle, for a game or a sheet. */
export function setupFields(
  form: SetupForm,
  levels: readonly (Difficulty | 'rising')[] = DIFFICULTIES,
): Field[] {
  const { choice, size, difficulty, seed, ringed, symmetric } = form.values;
  const board = namedBoard(form.board ?? 'english');
  const namedSizes = SIZE_NAMES.map((name): Option => ({
    ...named(name),
    values: { count: namedSize(board, name)! },
  }));
  const exactSizes = [...board.holes.keys()]
    .slice(FEWEST_PEGS)
    .map((count): Option => ({ value: `${count}`, label: 'pegCount', values: { count } }));
  return [
    {
      kind: 'list',
      label: 'board',
      value: choice,
      change: (value) => form.set({ choice: value }),
      options: [...(form.hasOwnPuzzle ? [named(OWN_PUZZLE)] : []), ...BOARD_NAMES.map(named)],
      group: { label: 'classics', options: CLASSIC_NAMES.map(named) },
    },
    {
      kind: 'list',
      label: 'start',
      value: size,
      change: (value) => form.set({ size: value }),
      off: !form.board,
      options: [...namedSizes, named('full')],
      group: { label: 'exactSize', options: exactSizes },
    },
    {
      kind: 'list',
      label: 'difficulty',
      value: form.isGradable ? difficulty : '',
      change: (value) => form.set({ difficulty: value }),
      off: !form.isGradable,
      options: [{ value: '', label: 'ungraded' }, ...levels.map(named)],
    },
    {
      kind: 'text',
      label: 'seed',
      value: seed,
      placeholder: 'randomSeed',
      change: (value) => form.set({ seed: value }),
      off: !form.pegs,
    },
    {
      kind: 'checkbox',
      label: 'ringed',
      value: ringed || choice in CLASSICS,
      change: (value) => form.set({ ringed: value }),
      off: !form.board,
    },
    {
      kind: 'checkbox',
      label: 'symmetric',
      value: symmetric && form.board !== undefined,
      change: (value) => form.set({ symmetric: value }),
      off: !form.board,
    },
  ];
}
