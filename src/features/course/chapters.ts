/**
 * The built-in course. Within a chapter, the chance that random play wins never rises. A new level
 * needs a row here and its texts in `locales`. An id and its puzzle may never change.
 */
import { CLASSICS } from '../../core/rules/classics.js';
import type { Chapter, Level } from './level.js';

const FULL_BOARD = 'english:xxx/xxx/xxxxxxx/xxxoxxx/xxxxxxx/xxx/xxx';

/** Blocks are an idea from Berlekamp, Conway and Guy's Winning Ways. These go round clockwise. */
const FULL_BOARD_PLAN: Level['plan'] = [
  ['three', 'd2-d4 b3-d3 d4-d2'],
  ['three', 'f3-d3 e5-e3 d3-f3'],
  ['six', 'c1-c3 d1-d3 e1-e3 c4-c2 e3-c3 c2-c4'],
  ['six', 'g5-e5 g4-e4 g3-e3 d5-f5 e3-e5 f5-d5'],
  ['crowdedSix', 'c5-e5 c7-c5 d7-d5 d5-f5 e7-e5 f5-d5'],
  ['ell', 'c4-c6 a5-c5 a3-a5 d5-b5 a5-c5 c6-c4'],
  ['jumps', 'b4-d4'],
];

const FIRST_JUMPS_LEVELS: Level[] = [
  {
    id: 'one-jump',
    puzzle: 'square:xxo',
    title: 'levelOneJump',
    text: 'whyOneJump',
    plan: [['jumps', 'a1-c1']],
    shows: 'nextJump',
  },
  { id: 'two-jumps', puzzle: 'square:xxox', title: 'levelTwoJumps', text: 'whyTwoJumps' },
  { id: 'chain', puzzle: 'square:xxoxo/____x/____o', title: 'levelChain', text: 'whyChain' },
  { id: 'stranded', puzzle: 'square:oxxox', title: 'levelStranded', text: 'whyStranded' },
  { id: 'ring', puzzle: 'square:oxxo:d1', title: 'levelRing', text: 'whyRing' },
  {
    id: 'backwards',
    puzzle: 'english:ooo/ooo/ooooooo/oooxxoo/oooxxoo/ooo/ooo:c3',
    title: 'levelBackwards',
    text: 'whyBackwards',
  },
  {
    id: 'par',
    puzzle: 'english:ooo/ooo/oooxooo/ooxoxoo/ooxxxoo/ooo/ooo',
    title: 'levelPar',
    text: 'whyPar',
  },
];

const BLOCKS_LEVELS: Level[] = [
  {
    id: 'three',
    puzzle: 'english:ooo/xoo/xxxoooo/ooooooo/ooooooo/ooo/ooo:c2',
    title: 'levelThree',
    text: 'whyThree',
    plan: [['three', 'c2-c4 a3-c3 c4-c2']],
    shows: 'nextBlock',
  },
  {
    id: 'three-turned',
    puzzle: 'english:xoo/xoo/ooxxooo/ooooooo/ooooooo/ooo/ooo:d3',
    title: 'levelThreeTurned',
    text: 'whyThreeTurned',
    plan: [['three', 'd3-b3 c1-c3 b3-d3']],
    shows: 'allBlocks',
  },
  {
    id: 'three-mirrored',
    puzzle: 'english:ooo/xoo/ooxxxoo/ooooooo/ooooooo/ooo/ooo:c2',
    title: 'levelThreeMirrored',
    text: 'whyThreeMirrored',
    plan: [['three', 'c2-c4 e3-c3 c4-c2']],
  },
  {
    id: 'six',
    puzzle: 'english:xxx/xxx/ooooooo/ooxoooo/ooooooo/ooo/ooo:c4',
    title: 'levelSix',
    text: 'whySix',
    plan: [['six', 'c1-c3 d1-d3 e1-e3 c4-c2 e3-c3 c2-c4']],
    shows: 'nextBlock',
  },
  {
    id: 'six-turned',
    puzzle: 'english:ooo/ooo/xxooooo/xxooooo/xxoxooo/ooo/ooo:d5',
    title: 'levelSixTurned',
    text: 'whySixTurned',
    plan: [['six', 'a5-c5 a4-c4 a3-c3 d5-b5 c3-c5 b5-d5']],
    shows: 'allBlocks',
  },
  {
    id: 'six-mirrored',
    puzzle: 'english:ooo/ooo/oooooxx/oooooxx/oooxoxx/ooo/ooo:d5',
    title: 'levelSixMirrored',
    text: 'whySixMirrored',
    plan: [['six', 'g5-e5 g4-e4 g3-e3 d5-f5 e3-e5 f5-d5']],
  },
  {
    id: 'ell',
    puzzle: 'english:ooo/ooo/xoooooo/xoxoooo/xxxxooo/ooo/ooo:c4',
    title: 'levelEll',
    text: 'whyEll',
    plan: [['ell', 'c4-c6 a5-c5 a3-a5 d5-b5 a5-c5 c6-c4']],
    shows: 'nextBlock',
  },
  {
    id: 'ell-turned',
    puzzle: 'english:ooo/ooo/ooooooo/ooooxoo/oooxxoo/oox/xxx:d5',
    title: 'levelEllTurned',
    text: 'whyEllTurned',
    plan: [['ell', 'd5-f5 e7-e5 c7-e7 e4-e6 e7-e5 f5-d5']],
    shows: 'allBlocks',
  },
  {
    id: 'ell-mirrored',
    puzzle: 'english:ooo/ooo/oooooox/ooooxox/oooxxxx/ooo/ooo:e4',
    title: 'levelEllMirrored',
    text: 'whyEllMirrored',
    plan: [['ell', 'e4-e6 g5-e5 g3-g5 d5-f5 g5-e5 e6-e4']],
  },
  {
    id: 'crowded-six',
    puzzle: 'english:ooo/ooo/ooooooo/ooooooo/ooxxooo/xxx/xxx:b5',
    title: 'levelCrowdedSix',
    text: 'whyCrowdedSix',
    plan: [
      ['crowdedSix', 'c5-e5 c7-c5 d7-d5 d5-f5 e7-e5 f5-d5'],
      ['jumps', 'd5-b5'],
    ],
    shows: 'nextBlock',
  },
  {
    id: 'two-threes',
    puzzle: 'english:ooo/ooo/ooooooo/oooxooo/oxxxxoo/oox/oox:d4',
    title: 'levelTwoThrees',
    text: 'whyTwoThrees',
    plan: [
      ['three', 'd5-f5 e7-e5 f5-d5'],
      ['three', 'd4-d6 b5-d5 d6-d4'],
    ],
    shows: 'allBlocks',
  },
  {
    id: 'three-and-six',
    puzzle: 'english:ooo/ooo/ooooxxx/oooxxxx/oooxooo/oxx/ooo:e6',
    title: 'levelThreeAndSix',
    text: 'whyThreeAndSix',
    plan: [
      ['three', 'e4-c4 d6-d4 c4-e4'],
      ['six', 'e3-e5 f3-f5 g3-g5 e6-e4 g5-e5 e4-e6'],
    ],
    shows: 'allBlocks',
  },
  {
    id: 'six-and-ell',
    puzzle: 'english:ooo/ooo/xoooooo/xxxoooo/xxxxooo/xxx/xxx:d4',
    title: 'levelSixAndEll',
    text: 'whySixAndEll',
    plan: [
      ['crowdedSix', 'c5-e5 c7-c5 d7-d5 d5-f5 e7-e5 f5-d5'],
      ['ell', 'c4-c6 a5-c5 a3-a5 d5-b5 a5-c5 c6-c4'],
      ['jumps', 'b4-d4'],
    ],
    shows: 'allBlocks',
  },
];

const FULL_BOARD_LEVELS: Level[] = [
  {
    id: 'block-by-block',
    puzzle: FULL_BOARD,
    title: 'levelBlockByBlock',
    text: 'whyBlockByBlock',
    plan: FULL_BOARD_PLAN,
    shows: 'nextBlock',
  },
  {
    id: 'plan',
    puzzle: FULL_BOARD,
    title: 'levelPlan',
    text: 'whyPlan',
    plan: FULL_BOARD_PLAN,
    shows: 'allBlocks',
  },
  {
    id: 'bare-board',
    puzzle: FULL_BOARD,
    title: 'levelBareBoard',
    text: 'whyBareBoard',
    plan: FULL_BOARD_PLAN,
    isSummit: true,
  },
];

const TRIANGLE_LEVELS: Level[] = [
  { id: 'slopes', puzzle: 'triangle:o/oo/oxo/oxxo/oxoxo', title: 'levelSlopes', text: 'whySlopes' },
  { id: 'sweep', puzzle: 'triangle:o/oo/ooo/xxxx/oxxxo', title: 'levelSweep', text: 'whySweep' },
  { id: 'corner', puzzle: 'triangle:x/xx/oxo/xxxx/ooxoo', title: 'levelCorner', text: 'whyCorner' },
  {
    id: 'inner-three',
    puzzle: 'triangle:o/xx/xxx/xxxx/ooxoo',
    title: 'levelInnerThree',
    text: 'whyInnerThree',
  },
  {
    id: 'three-corners',
    puzzle: 'triangle:x/xx/xxx/oxxo/xxoxx',
    title: 'levelThreeCorners',
    text: 'whyThreeCorners',
  },
  {
    id: 'full-triangle',
    puzzle: 'triangle:o/xx/xxx/xxxx/xxxxx',
    title: 'levelFullTriangle',
    text: 'whyFullTriangle',
  },
  {
    id: 'back-home',
    puzzle: 'triangle:o/xx/xxx/xxxx/xxxxx:1',
    title: 'levelBackHome',
    text: 'whyBackHome',
  },
];

const FIGURES_LEVELS: Level[] = [
  { id: 'cross', puzzle: CLASSICS.cross, title: 'cross', text: 'whyFigures' },
  {
    id: 'sword',
    puzzle: 'english:ooo/oxo/ooxoxoo/ooxxxoo/oooxooo/oxo/oxo:d4',
    title: 'figureSword',
    text: 'whyOutliers',
  },
  { id: 'plus', puzzle: CLASSICS.plus, title: 'plus', text: 'whyChains' },
  {
    id: 'bird',
    puzzle: 'english:ooo/ooo/xxoxoxx/oxxxxxo/ooooooo/ooo/ooo:d4',
    title: 'figureBird',
    text: 'whyOutliers',
  },
  {
    id: 'crab',
    puzzle: 'english:ooo/ooo/xooooox/xxxxxxx/oxoxoxo/ooo/ooo:d4',
    title: 'figureCrab',
    text: 'whyLastJump',
  },
  {
    id: 'rocket',
    puzzle: 'european:ooo/ooxoo/oooxooo/ooxxxoo/ooxxxoo/xxoxx/ooo:d4',
    title: 'figureRocket',
    text: 'whyEuropean',
  },
  { id: 'pyramid', puzzle: CLASSICS.pyramid, title: 'pyramid', text: 'whyBlocksAgain' },
  {
    id: 'star',
    puzzle: 'english:ooo/oxo/ooxoxoo/oxxxxxo/ooxoxoo/xox/ooo:d4',
    title: 'figureStar',
    text: 'whyChains',
  },
  {
    id: 'candlestick',
    puzzle: 'english:ooo/oxo/ooxxxoo/ooxxxoo/ooxxxoo/oxo/xxx:d4',
    title: 'figureCandlestick',
    text: 'whyOutliers',
  },
  {
    id: 'square',
    puzzle: 'english:ooo/ooo/oxxxxxo/oxxoxxo/oxxxxxo/xxx/ooo:d4',
    title: 'figureSquare',
    text: 'whyChains',
  },
  { id: 'arrow', puzzle: CLASSICS.arrow, title: 'arrow', text: 'whyBlocksAgain' },
  {
    id: 'arch',
    puzzle: 'european:oxo/oxxxo/oxxxxxo/oxoooxo/xxoooxx/ooooo/ooo:d4',
    title: 'figureArch',
    text: 'whyOutliers',
  },
  {
    id: 'mask',
    puzzle: 'english:ooo/ooo/oxxxxxo/ooxoxoo/oxxoxxo/oxo/ooo:d4',
    title: 'figureMask',
    text: 'whyChains',
  },
  { id: 'fireplace', puzzle: CLASSICS.fireplace, title: 'fireplace', text: 'whyLastJump' },
  {
    id: 'moth',
    puzzle: 'european:ooo/ooooo/xxxoxxx/xxxxxxx/ooooooo/ooooo/ooo:d4',
    title: 'figureMoth',
    text: 'whyFirstJump',
  },
  {
    id: 'tower',
    puzzle: 'english:xxx/xox/ooxxxoo/ooxxxoo/ooxxxoo/xox/ooo:d4',
    title: 'figureTower',
    text: 'whyOutliers',
  },
  { id: 'rhombus', puzzle: CLASSICS.rhombus, title: 'rhombus', text: 'whyLastFigure' },
];

export const CHAPTERS: readonly Chapter[] = [
  { title: 'chapterFirstJumps', levels: FIRST_JUMPS_LEVELS },
  { title: 'chapterBlocks', levels: BLOCKS_LEVELS },
  { title: 'chapterFullBoard', levels: FULL_BOARD_LEVELS },
  { title: 'chapterTriangle', levels: TRIANGLE_LEVELS },
  { title: 'chapterFigures', levels: FIGURES_LEVELS },
];
