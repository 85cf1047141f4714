import { sceneOfPosition } from '../../board/scene.js';
import { formatCode } from '../../core/rules/code.js';
import { type Position, countPegs } from '../../core/rules/position.js';
import type { Player } from '../../game/player/player.js';
import { nameTexts } from '../../game/result/name-texts.js';
import { placeOf } from '../../platform/browser/page.js';
import { addEnglish } from '../../platform/language/registry.js';
import { browserStore } from '../../platform/storage/browser-store.js';
import { memoryStore } from '../../platform/storage/store.js';
import { type Actions, CLOSE } from '../../platform/ui/buttons.js';
import { Drafts } from './drafts.js';
import { PositionEditor } from './position-editor.js';
import { editorTexts } from './texts.js';

addEnglish({ ...nameTexts, ...editorTexts });

const ICONS = {
  empty: 'M12 5a7 7 0 1 0 .01 0',
  fill: 'M12 5a7 7 0 1 0 .01 0M12 7a5 5 0 1 0 .01 0M12 9a3 3 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0',
  ring: 'M12 3a9 9 0 1 0 .01 0M12 7a5 5 0 1 0 .01 0',
  done: 'm5 13 5 5 9-11',
};

const DROP_DRAFT = { text: 'confirmDropDraft', yes: 'clearThem', no: 'keepThem' } as const;

/** What has been tapped in outlasts the page only where games do. */
const unsavedDrafts = memoryStore();

/** Edit position, on a game's own board. It opens on what was tapped in there and not yet played. */
export function open(player: Player, asked?: Position): void {
  const { setup } = player.deal!.offers();
  const puzzle = formatCode(player.game.run.start);
  const store = setup!.keepsDrafts ? browserStore : unsavedDrafts;
  const drafts = new Drafts(store, placeOf(player.element));
  const position = asked ? (drafts.on(asked.board) ?? asked) : drafts.over(puzzle);
  if (!position) return;

  const editor: PositionEditor = new PositionEditor(position, () => {
    drafts.keep(editor.position, puzzle);
    player.ask(undefined);
  });
  const giveUp = (then: () => void) => (): void => {
    drafts.drop(position.board);
    then();
  };
  /** Asks first, if pegs that were tapped in would be lost. */
  const replacePegs = (proceed: () => void): void =>
    drafts.on(position.board) ? player.ask({ ...DROP_DRAFT, proceed }) : proceed();
  const play = (): void => setup!.choose({ type: 'puzzle', puzzle: formatCode(editor.position) });
  const leave = (): void => player.enter(undefined);
  player.enter({
    name: 'editing',
    get isOutdated() {
      return player.controls !== 'full';
    },
    get actions(): Actions {
      return [
        { label: 'editEmpty', icon: ICONS.empty, act: () => replacePegs(() => editor.empty()) },
        { label: 'editFill', icon: ICONS.fill, act: () => replacePegs(() => editor.fill()) },
        {
          label: 'editRing',
          icon: ICONS.ring,
          act: () => editor.toggleRing(),
          pressed: editor.isPlacingRing,
        },
        { label: 'editCancel', icon: CLOSE, act: () => replacePegs(giveUp(leave)) },
        {
          label: 'editDone',
          icon: ICONS.done,
          act: () => player.afterAsking(giveUp(play)),
          off: !editor.isPlayable,
          primary: true,
        },
      ];
    },
    scene: () => sceneOfPosition(editor.position),
    press: (hole) => editor.press(hole),
    tally: (say) => say('pegCount', { count: countPegs(editor.position) }),
    sentences: (say) =>
      editor.isPlacingRing
        ? [say('editRingHelp')]
        : [say('editHelp'), !editor.isPlayable && say('editTooFew')],
  });
}
