import type { Message } from '../../core/texts/format.js';

export const courseTexts = {
  // Around the board
  courseHeading: 'Learn peg solitaire',
  levelNumber: 'Level {number}',
  levelOf: '{number} of {count}',
  map: 'Map',
  closeMap: 'Back',
  levelsWon: '{won} of {count} won',
  nextLevel: 'Next',
  showTrick: 'Show me',
  hideTrick: 'Hide',
  trickPicture: 'The trick in motion: {jumps}.',
  courseComplete: 'You have won every level.',

  // On a plan
  blockOf: 'Block {number} of {count}.',
  blockHoles: 'The block is {holes}. Helper: {helpers}.',
  howThree:
    'The helper jumps the nearest of the three. The far peg jumps into the gap, and the helper jumps back.',
  howSix: 'Jump the back row over the front row. Then clear that three with the helper.',
  howCrowdedSix:
    'Jump the outer helper over the middle one. Fill both gaps from the back row, then clear the three that is left.',
  howEll:
    'The helper makes a gap, and the corner peg jumps into it. Both ends jump towards the corner. Then jump out of the corner, and bring the helper home.',
  howJumps: 'One last jump. The centre is the classic finish.',
  howLastOnRing: 'One last jump, onto the ring.',
  leftPlan: 'That leaves the plan.',
  backToPlan: 'Back to the plan',

  // The full board, unaided
  summitWon: 'You did it! The whole board, on your own.',
  summitNote: 'From 32 pegs to one. The same blocks will clear any wooden board like this one.',
  summitMedal: 'Medal for the full board',
  summitAided: 'Hints and “Judge every jump” count as help. Win without them for the medal.',

  chapterFirstJumps: 'First jumps',
  levelOneJump: 'One jump',
  whyOneJump:
    'A peg jumps over its neighbour and takes it: along a row or a column, never diagonally.',
  levelTwoJumps: 'Leave just one',
  whyTwoJumps:
    'Press a peg, then the hole where it lands. Every jump takes a peg, until one is left.',
  levelChain: 'A chain',
  whyChain: 'A peg that can jump again stays in your hand. The whole chain counts as one move.',
  levelStranded: 'Leave no peg behind',
  whyStranded:
    'A peg with no neighbour can neither jump nor be taken. So jump towards the lonely one.',
  levelRing: 'The ring',
  whyRing: 'The last peg must end on the ring. So now it matters which peg jumps.',
  levelBackwards: 'Think backwards',
  whyBackwards:
    'The last jump must land on the ring, and none is diagonal. See where it can come from, and bring two pegs there.',
  levelPar: 'Par',
  whyPar: 'Par is the fewest moves that win, and earns the third star. Long chains save moves.',

  chapterBlocks: 'Blocks',
  levelThree: 'The three',
  whyThree:
    'A helper peg, marked ◆, clears three in a row and ends where it began. So nothing else on the board changes.',
  levelThreeTurned: 'The three, turned',
  whyThreeTurned:
    'The trick works any way round. The helper is the peg beside one end, with a hole to jump to.',
  levelThreeMirrored: 'The three, mirrored',
  whyThreeMirrored: 'The full board has no outlines. So find the three and its helper yourself.',
  levelSix: 'The six',
  whySix:
    'A six is two rows of three. One row jumps the other, which leaves a three that you know.',
  levelSixTurned: 'The six, turned',
  whySixTurned:
    'A six fills an arm of the board. Jump it towards the middle, where the helper waits.',
  levelSixMirrored: 'The six, mirrored',
  whySixMirrored: 'The helper may wait at either end. It always starts the three from its own end.',
  levelEll: 'The L',
  whyEll:
    'An L is six pegs round a corner. The helper jumps first and last, and so ends where it began.',
  levelEllTurned: 'The L, turned',
  whyEllTurned:
    'Find the corner first. The helper opens a gap in the long side, for the corner peg to jump to.',
  levelEllMirrored: 'The L, mirrored',
  whyEllMirrored:
    'This L bends the other way. The order is the same: helper, corner, both ends, corner, helper.',
  levelCrowdedSix: 'A six with no room',
  whyCrowdedSix:
    'Two pegs are in the way of the back row. First they make room, and at the end their holes are full again.',
  levelTwoThrees: 'Two threes',
  whyTwoThrees:
    'A cleared block leaves the rest as it was. So you can think of one block at a time.',
  levelThreeAndSix: 'A three and a six',
  whyThreeAndSix:
    'A helper can belong to another block. Here a peg of the six helps with the three, and is back in time.',
  levelSixAndEll: 'A six and an L',
  whySixAndEll:
    'This is how the full board ends. Once you know the ending, you know what to aim for.',

  chapterFullBoard: 'The full board',
  levelBlockByBlock: 'Block by block',
  whyBlockByBlock:
    'Thirty-two pegs are only six blocks and a last jump. You know every one of them.',
  levelPlan: 'Only the plan',
  whyPlan:
    'Two threes open the middle, then three sixes clear the arms, clockwise from the top. The L is last.',
  levelBareBoard: 'On your own',
  whyBareBoard:
    'The same plan with no marks: two threes, three sixes clockwise from the top, then the L. Show me marks the next block, and is not counted as help.',

  chapterTriangle: 'The triangle',
  levelSlopes: 'Along the slopes',
  whySlopes: 'Here pegs jump along the rows and both slopes. So each has up to six neighbours.',
  levelSweep: 'One sweep',
  whySweep: 'More directions make longer chains. One peg can take all the others.',
  levelCorner: 'The corner',
  whyCorner:
    'Nothing can jump over a corner. A peg there must jump out by itself, while it has a neighbour.',
  levelInnerThree: 'A crowd',
  whyInnerThree:
    'Lone pegs on the edge are the hardest to collect. Keep the group together as it shrinks.',
  levelThreeCorners: 'Three corners',
  whyThreeCorners:
    'Each corner peg needs a neighbour to leave by. Free them before those are gone.',
  levelFullTriangle: 'The full triangle',
  whyFullTriangle: 'Get the corner pegs out early, as they cannot be taken where they stand.',
  levelBackHome: 'Back home',
  whyBackHome:
    'End in the hole that began empty. Only two jumps land there, so plan the last one first.',

  chapterFigures: 'Figures',
  figureSword: 'Sword',
  figureBird: 'Bird',
  figureCrab: 'Crab',
  figureRocket: 'Rocket',
  figureStar: 'Star',
  figureCandlestick: 'Candlestick',
  figureSquare: 'Square',
  figureArch: 'Arch',
  figureMask: 'Mask',
  figureMoth: 'Moth',
  figureTower: 'Tower',
  whyFigures: 'From here on, play for par. Win first, then look for jumps that join into chains.',
  whyOutliers:
    'The outermost pegs are stranded most easily. Decide first how each of them gets back.',
  whyChains: 'Pegs with a gap after each make a path for a chain. Setting one up saves moves.',
  whyLastJump: 'Few jumps land on the ring. Choose the last one, and keep two pegs for it.',
  whyEuropean: 'This board has four more holes. They give pegs new ways round the corners.',
  whyBlocksAgain: 'Large figures hide blocks too. Clearing one leaves a smaller puzzle.',
  whyFirstJump: 'Most first jumps lose here. Look well before you make one.',
  whyLastFigure: 'Twenty-four pegs and little room. Clear the tips before their neighbours go.',
  levelBegun: 'Begun',
  stepHelperOut: 'Jump the helper ◆ over the end of the three.',
  stepFarPeg: 'Jump the far peg ● into the gap.',
  stepHelperHome: 'Jump the helper ◆ back to where it began.',
  stepBackRow: 'Jump ● from the back row over the front row.',
  stepMakeRoom: 'Make room: jump ● over the helper ◆.',
  stepFillGap: 'Fill a gap: jump ● from the back row.',
  stepOpenGap: 'Jump the helper ◆ over the L, to open a gap.',
  stepCornerOut: 'Jump the corner peg ● into the gap.',
  stepShortEnd: 'Jump the short end ● into the corner.',
  stepLongEnd: 'Jump the long end ● towards the corner.',
  stepCornerAgain: 'Jump ● out of the corner again.',
  stepOn: 'Go on with the peg marked ●.',
  jumpOfBlock: '{block}: jump {number} of {count}.',
  ownWay: 'That is not the trick, but it can win at par. Go on!',
  asTaught:
    'Just as taught. The third star is for par, {par} moves, which takes a shorter way than the trick.',
} satisfies Record<string, Message>;
