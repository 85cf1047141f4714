import type { Message } from '../../core/texts/format.js';

export const editorTexts = {
  editHelp: 'Tap a hole to put a peg in or take it out.',
  editRingHelp: 'Tap the hole where the last peg must end, or the ring to take it off.',
  editTooFew: 'Put in at least two pegs.',
  editEmpty: 'Empty',
  editFill: 'Fill',
  editRing: 'Ring',
  editCancel: 'Cancel',
  editDone: 'Play',
  confirmDropDraft: 'Clear the pegs that you have tapped in?',
} satisfies Record<string, Message>;
