import type { Message } from '../../core/texts/format.js';

export const transferTexts = {
  sendProgress: 'To another device',
  receiveProgress: 'To this device',
  dayCount: { one: '{count} day', other: '{count} days' },
  levelCount: { one: '{count} level', other: '{count} levels' },
  recordCount: { one: '{count} record', other: '{count} records' },
  gameCount: { one: '{count} game under way', other: '{count} games under way' },
  progressHere: 'On this device: {contents}.',
  nothingToMove: 'There is no progress on this device yet.',
  progressCode: 'A QR code of your progress',
  scanToMove: 'Scan the code with your other device, or take the link or the file there.',
  tooMuchForCode: 'That is too much for a QR code. Take the link or the file to your other device.',
  fileHasAll:
    'Each has all your results. The file also has past jumps, and the code may lack games under way.',
  pasteInFrame: 'There, open this same page, and paste the link under “To this device”.',
  copyLink: 'Copy link',
  saveFile: 'Save file',
  linkCopied: 'The link is copied.',
  copyLinkByHand: 'Copy the link from this box.',
  yourLink: 'Your link',
  howToReceive: 'Open “Move my progress” on your other device, and bring its link or file here.',
  pasteLink: 'Paste the link',
  openLink: 'Open link',
  chooseFile: 'Choose file',
  progressArrived: 'Add this progress to this device: {contents}?',
  nothingArrived: 'This holds no results and no games.',
  mergeRule:
    'No result here is lost. Where both devices have a game on the same page, day or level, the one played last is kept.',
  nothingKept: 'This page stores nothing, so nothing would be kept.',
  addProgress: 'Add it',
  notNow: 'No, thanks',
  progressNotStored:
    'This browser’s storage is full or blocked, so the progress lasts only while this page is open. Keep the link or the file.',
  progressMerged: 'Your progress is on this device now.',
} satisfies Record<string, Message>;
