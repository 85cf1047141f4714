// The kinds of thing that can be built, by the value of their radio button.
import { dayAt } from '../rules.js';
import { TODAYS_PUZZLE, pick } from '../settings.js';

const CHALLENGE = ['board', 'start-size', 'difficulty', 'shape', 'goal'];
const SERIES = ['board', 'seed', 'time-zone'];

/** Semicolons survive an editor that rewraps a snippet or a shortcode, and line ends do not. */
const onOneLine = (list) =>
  list
    .split(/[;\n]/)
    .map((entry) => entry.trim())
    .filter(Boolean)
    .join(';');

/**
 * `settings` makes a kind's own settings from the values of the form. `puzzle` gives those of the
 * puzzle to judge, where they differ. `leavesOut` lists the options that its element does not take.
 */
export const KINDS = {
  challenge: { settings: (values) => pick(values, [...CHALLENGE, 'seed']) },
  series: {
    settings: (values) => ({ element: 'daily', ...pick(values, ['heading', 'since', ...SERIES]) }),
    puzzle: (values) => ({
      ...TODAYS_PUZZLE,
      ...pick(values, SERIES),
      ...(values.since > dayAt(new Date()) && { daily: values.since }),
    }),
    leavesOut: ['controls', 'storage'],
  },
  daily: { settings: (values) => ({ daily: 'today', ...pick(values, CHALLENGE) }) },
  full: { settings: (values) => pick(values, ['board', 'goal']) },
  classic: { settings: ({ puzzle }) => ({ puzzle }) },
  draw: { settings: ({ drawing }) => ({ puzzle: drawing }) },
  course: {
    settings: ({ heading, puzzles }) => ({
      element: 'course',
      heading,
      puzzles: onOneLine(puzzles),
    }),
    puzzle: ({ puzzles }) => ({ element: 'course', puzzles }),
    leavesOut: ['controls', 'storage', 'course-url'],
  },
};

/** Shows the parts of the page whose `data-for` lists this kind. */
export function showFieldsFor(kind, form) {
  for (const part of document.querySelectorAll('[data-for]')) {
    part.hidden = !part.dataset.for.split(' ').includes(kind);
    // Safari lists a hidden option all the same.
    if (part.localName === 'option') part.disabled = part.hidden;
  }
  const { difficulty, 'start-size': size } = form.elements;
  if (difficulty.selectedOptions[0].disabled) difficulty.value = '';
  // The day of the week chooses the size. A disabled field is left out of the form's values.
  size.disabled = difficulty.value === 'weekday';
}
