import { enableCopyButtons } from '../copy.js';
import { find } from '../dom.js';
import { enableCodeForm } from './code-form.js';
import { Desk } from './desk.js';
import { enableFields } from './fields.js';
import { enableGiving } from './giving.js';
import { enableLevels } from './levels.js';
import { enableMarking } from './marks/marking.js';
import { enablePuzzlesForm } from './puzzles-form.js';
import { PageState } from './state.js';

const state = new PageState();
const desk = new Desk(state);
// The styles show what belongs to this job.
state.watch(() => (find('main').dataset.job = state.settings.job ?? 'make'));
enableFields(state);
enableCopyButtons();
enableCodeForm(state, desk);
enablePuzzlesForm(state, desk);
enableLevels(state, desk);
enableGiving(state, desk);
enableMarking(state, desk);

find('#start-again').addEventListener('click', () => {
  state.open({});
  desk.lead();
});
