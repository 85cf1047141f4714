import { sceneOfPosition } from '../../board/scene.js';
import { formatCode } from '../../core/rules/code.js';
import { countPegs } from '../../core/rules/position.js';
import type { EditedGame, EditorPart } from '../../game/parts/editor.js';
import { addEnglish } from '../../platform/language/registry.js';
import type { Actions } from '../../platform/ui/buttons.js';
import { PositionEditor } from './position-editor.js';
import { editorTexts } from './texts.js';

addEnglish(editorTexts);

const ICONS = {
  empty: 'M12 5a7 7 0 1 0 .01 0',
  fill: 'M12 5a7 7 0 1 0 .01 0M12 7a5 5 0 1 0 .01 0M12 9a3 3 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0',
  ring: 'M12 3a9 9 0 1 0 .01 0M12 7a5 5 0 1 0 .01 0',
  cancel: 'm6 6 12 12M18 6 6 18',
  done: 'm5 13 5 5 9-11',
};

/** Edit position, on a game's own board. */
export const editorPart: EditorPart = {
  create(position, game) {
    const editor: PositionEditor = new PositionEditor(position, () =>
      game.changed(editor.position),
    );
    return {
      name: 'editing',
      scene: () => sceneOfPosition(editor.position),
      get actions() {
        return actionsOf(editor, game);
      },
      press: (hole) => editor.press(hole),
      tally: (say) => say('pegCount', { count: countPegs(editor.position) }),
      sentences: (say) =>
        editor.isPlacingRing
          ? [say('editRingHelp')]
          : [say('editHelp'), !editor.isPlayable && say('editTooFew')],
    };
  },
};

function actionsOf(editor: PositionEditor, game: EditedGame): Actions {
  return [
    { label: 'editEmpty', icon: ICONS.empty, act: () => game.replacePegs(() => editor.empty()) },
    { label: 'editFill', icon: ICONS.fill, act: () => game.replacePegs(() => editor.fill()) },
    {
      label: 'editRing',
      icon: ICONS.ring,
      act: () => editor.toggleRing(),
      pressed: editor.isPlacingRing,
    },
    { label: 'editCancel', icon: ICONS.cancel, act: game.leave },
    {
      label: 'editDone',
      icon: ICONS.done,
      act: () => game.play(formatCode(editor.position)),
      off: !editor.isPlayable,
      primary: true,
    },
  ];
}
