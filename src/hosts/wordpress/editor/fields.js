// How the sidebar offers each attribute. One that is not described here gets a plain text field.
import { Choice, Daily, Text } from './controls.js';
import { __ } from './wp.js';

const AUTOMATIC = __('Automatic', 'peg-solitaire');

const HOLE_HELP = __('Such as d4 (column d, row 4), or 5 on a triangle.', 'peg-solitaire');

const LEVELS = {
  '': __('Any', 'peg-solitaire'),
  easy: __('Easy', 'peg-solitaire'),
  medium: __('Medium', 'peg-solitaire'),
  hard: __('Hard', 'peg-solitaire'),
  weekday: __('By weekday (daily puzzle only)', 'peg-solitaire'),
};

const PUZZLE_FIELDS = {
  href: {
    control: Text,
    label: __('Address of the daily', 'peg-solitaire'),
    placeholder: '/puzzles/pegs',
  },
  heading: { control: Text, label: __('Heading', 'peg-solitaire') },
  code: {
    control: Text,
    label: __('Sheet code', 'peg-solitaire'),
    help: __(
      'Type the code on a printed sheet to show that sheet again. It replaces the settings that choose challenges.',
      'peg-solitaire',
    ),
  },
  puzzles: {
    control: Text,
    multiline: true,
    label: __('Your own puzzles', 'peg-solitaire'),
    help: __(
      'One code or classic figure, such as cross, to a line. Leave empty for the built-in course.',
      'peg-solitaire',
    ),
  },
  level: {
    control: Text,
    label: __('Level to open', 'peg-solitaire'),
    help: __(
      'Its number or id. Leave empty, and each player goes on where they stopped.',
      'peg-solitaire',
    ),
  },
  count: {
    control: Text,
    label: __('Number of challenges', 'peg-solitaire'),
    type: 'number',
    min: 1,
    max: 48,
    placeholder: '4',
  },
  'per-page': {
    control: Choice,
    label: __('Challenges to a printed page', 'peg-solitaire'),
    choices: {
      '': __('Four', 'peg-solitaire'),
      2: __('Two', 'peg-solitaire'),
      1: __('One', 'peg-solitaire'),
    },
  },
  solutions: {
    control: Choice,
    label: __('Solutions', 'peg-solitaire'),
    choices: { '': __('Included', 'peg-solitaire'), none: __('Left out', 'peg-solitaire') },
  },
  board: {
    control: Choice,
    label: __('Board', 'peg-solitaire'),
    choices: {
      '': __('English', 'peg-solitaire'),
      european: __('European', 'peg-solitaire'),
      triangle: __('Triangle', 'peg-solitaire'),
      triangle21: __('Large triangle', 'peg-solitaire'),
      wiegleb: __('Wiegleb', 'peg-solitaire'),
      diamond: __('Diamond', 'peg-solitaire'),
    },
  },
  'start-size': {
    control: Choice,
    label: __('Pegs at the start', 'peg-solitaire'),
    choices: {
      '': AUTOMATIC,
      few: __('Few', 'peg-solitaire'),
      more: __('More', 'peg-solitaire'),
      many: __('Many', 'peg-solitaire'),
      full: __('A full board', 'peg-solitaire'),
    },
    other: { label: __('An exact number', 'peg-solitaire'), type: 'number', min: 2 },
  },
  difficulty: {
    control: Choice,
    label: __('Difficulty', 'peg-solitaire'),
    help: __('For up to 15 pegs.', 'peg-solitaire'),
    choices: LEVELS,
  },
  shape: {
    control: Choice,
    label: __('Shape', 'peg-solitaire'),
    choices: { '': __('Any', 'peg-solitaire'), symmetric: __('Symmetric', 'peg-solitaire') },
  },
  goal: {
    control: Choice,
    label: __('The last peg ends', 'peg-solitaire'),
    choices: {
      '': __('Anywhere', 'peg-solitaire'),
      ringed: __('On a marked hole', 'peg-solitaire'),
      center: __('In the centre', 'peg-solitaire'),
    },
    other: { label: __('On a hole of your choice', 'peg-solitaire'), help: HOLE_HELP },
  },
  seed: {
    control: Text,
    label: __('Seed', 'peg-solitaire'),
    help: __('Type any text, and every visitor gets the same challenge.', 'peg-solitaire'),
  },
  daily: { control: Daily, label: __('Daily puzzle', 'peg-solitaire') },
  'time-zone': {
    control: Text,
    label: __('Time zone', 'peg-solitaire'),
    placeholder: 'Europe/Berlin',
    help: __(
      'Where the day starts at midnight. Leave empty for each player’s own.',
      'peg-solitaire',
    ),
    appliesTo: ({ daily }) => daily !== undefined,
  },
  since: {
    control: Text,
    type: 'date',
    label: __('First day', 'peg-solitaire'),
    help: __('It is number 1, and the archive starts there.', 'peg-solitaire'),
  },
  specials: {
    control: Text,
    multiline: true,
    label: __('Specials', 'peg-solitaire'),
    placeholder: '2027-12-25 pyramid',
    help: __(
      'One to a line: a date, a code or classic figure, and a title if you like.',
      'peg-solitaire',
    ),
  },
  date: {
    control: Text,
    type: 'date',
    label: __('Day to open', 'peg-solitaire'),
    help: __('Leave empty for today.', 'peg-solitaire'),
  },
  vacancy: {
    control: Text,
    label: __('Empty hole of a full board', 'peg-solitaire'),
    help: HOLE_HELP,
    appliesTo: (settings) => [undefined, 'full'].includes(settings['start-size']),
  },
  puzzle: {
    control: Choice,
    label: __('Fixed puzzle', 'peg-solitaire'),
    help: __('Replaces the settings above.', 'peg-solitaire'),
    choices: {
      '': __('None', 'peg-solitaire'),
      cross: __('Cross', 'peg-solitaire'),
      plus: __('Plus', 'peg-solitaire'),
      fireplace: __('Fireplace', 'peg-solitaire'),
      pyramid: __('Pyramid', 'peg-solitaire'),
      arrow: __('Arrow', 'peg-solitaire'),
      rhombus: __('Rhombus', 'peg-solitaire'),
    },
    other: { label: __('Your own code or drawing', 'peg-solitaire'), multiline: true },
  },
  replay: {
    control: Text,
    multiline: true,
    label: __('Jumps to replay', 'peg-solitaire'),
    placeholder: 'd2-d4, f3-d3',
    help: __(
      'Visitors step through them. The puzzle must be the same for all: a full board, a fixed puzzle or one with a seed.',
      'peg-solitaire',
    ),
  },
};

const PLAYER_FIELDS = {
  hints: {
    control: Choice,
    label: __('Hints', 'peg-solitaire'),
    choices: {
      '': __('On request', 'peg-solitaire'),
      live: __('Judge every jump', 'peg-solitaire'),
      off: __('Off', 'peg-solitaire'),
    },
  },
  controls: {
    control: Choice,
    label: __('Buttons', 'peg-solitaire'),
    choices: {
      '': AUTOMATIC,
      full: __('All', 'peg-solitaire'),
      play: __('All but Set-up', 'peg-solitaire'),
      none: __('None', 'peg-solitaire'),
      board: __('The board alone', 'peg-solitaire'),
    },
  },
  storage: {
    control: Choice,
    label: __('Keep in the browser', 'peg-solitaire'),
    choices: {
      '': __('Records', 'peg-solitaire'),
      game: __('Records and the game in play', 'peg-solitaire'),
      none: __('Nothing', 'peg-solitaire'),
    },
  },
  'share-url': {
    control: Choice,
    label: __('Sharing a result', 'peg-solitaire'),
    choices: {
      '': __('With this page’s address', 'peg-solitaire'),
      none: __('No Share button', 'peg-solitaire'),
    },
    other: {
      label: __('With another address', 'peg-solitaire'),
      type: 'url',
      placeholder: 'https://example.org/puzzle',
    },
  },
  'course-url': {
    control: Text,
    label: __('Address of a course', 'peg-solitaire'),
    placeholder: 'https://example.org/learn',
    help: __('How to play links to it, for players who are stuck.', 'peg-solitaire'),
  },
  'practice-url': {
    control: Text,
    label: __('Address of a practice page', 'peg-solitaire'),
    placeholder: 'https://example.org/practice',
    help: __('“One more” leads there after a win.', 'peg-solitaire'),
  },
};

const APPEARANCE_FIELDS = {
  look: {
    control: Choice,
    label: __('Look', 'peg-solitaire'),
    choices: { '': __('Wood', 'peg-solitaire'), flat: __('Flat', 'peg-solitaire') },
  },
  labels: {
    control: Choice,
    label: __('Names of the holes', 'peg-solitaire'),
    choices: {
      '': __('While a text names one', 'peg-solitaire'),
      on: __('Always', 'peg-solitaire'),
      off: __('Never', 'peg-solitaire'),
    },
  },
  theme: {
    control: Choice,
    label: __('Light or dark', 'peg-solitaire'),
    choices: {
      '': __('Follow the page', 'peg-solitaire'),
      light: __('Light', 'peg-solitaire'),
      dark: __('Dark', 'peg-solitaire'),
    },
  },
};

const OF_A_GAME_HOLDER = {
  storage: {
    choices: {
      '': __('Progress and the game in play', 'peg-solitaire'),
      none: __('Nothing', 'peg-solitaire'),
    },
  },
};

const OF_A_SERIES = {
  seed: {
    help: __(
      'Type any text for a series of your own. If you change it or the board later, streaks start again.',
      'peg-solitaire',
    ),
  },
  'time-zone': { appliesTo: () => true },
  storage: {
    choices: {
      '': __('Results, streak and games', 'peg-solitaire'),
      none: __('Nothing', 'peg-solitaire'),
    },
  },
};

/** Where an element's attribute differs from its description above. */
const DIFFERENCES = {
  'peg-solitaire-sheet': {
    puzzles: {
      help: __(
        'One code or classic figure, such as cross, to a line. They replace the random challenges.',
        'peg-solitaire',
      ),
    },
    difficulty: { choices: { ...LEVELS, rising: __('Rising', 'peg-solitaire') } },
    solutions: { help: __('Without solutions there are no hints.', 'peg-solitaire') },
    controls: {
      choices: {
        '': __('For a teacher', 'peg-solitaire'),
        play: __('For pupils, with Hand in', 'peg-solitaire'),
      },
      help: __(
        'For pupils, set a sheet code, a seed or your own puzzles. It is for classwork: a determined pupil can find the solutions.',
        'peg-solitaire',
      ),
    },
    storage: {
      choices: {
        '': __('Nothing', 'peg-solitaire'),
        game: __('The work on each challenge', 'peg-solitaire'),
      },
    },
    'share-url': {
      control: Text,
      type: 'url',
      label: __('Address of the pupils’ page', 'peg-solitaire'),
      help: __('The paper and Present show it as a QR code.', 'peg-solitaire'),
    },
  },
  'peg-solitaire-daily': OF_A_SERIES,
  'peg-solitaire-teaser': OF_A_SERIES,
};

const PANELS = [
  { title: __('Puzzle', 'peg-solitaire'), fields: PUZZLE_FIELDS, initialOpen: true },
  { title: __('Players', 'peg-solitaire'), fields: PLAYER_FIELDS },
  { title: __('Appearance', 'peg-solitaire'), fields: APPEARANCE_FIELDS },
];

/** The element's panels, each with its `fields` as pairs of a name and a description. */
export function panelsOf({ tag, holdsGame, attributes }) {
  const differences = { ...(holdsGame && OF_A_GAME_HOLDER), ...DIFFERENCES[tag] };
  const ownFields = (fields) =>
    Object.entries(fields)
      .filter(([name]) => attributes.includes(name))
      .map(([name, field]) => [name, { ...field, ...differences[name] }]);
  const others = attributes
    .filter((name) => !PANELS.some(({ fields }) => name in fields))
    .map((name) => [name, { control: Text, label: name }]);

  return [
    ...PANELS.map((panel) => ({ ...panel, fields: ownFields(panel.fields) })),
    { title: __('More settings', 'peg-solitaire'), fields: others },
  ].filter(({ fields }) => fields.length);
}
