import { enableCopyButtons } from '../copy.js';
import { find } from '../dom.js';
import { enableCodeForm } from './code-form.js';
import { desk } from './desk.js';
import { enableFields } from './fields.js';
import { enableGiving } from './giving.js';
import { enableLevels } from './levels.js';
import { enableMarking } from './marks/marking.js';
import { enablePuzzlesForm } from './puzzles-form.js';
import { state } from './state.js';

// The styles show what belongs to this job.
state.watch(() => (find('main').dataset.job = state.settings.job ?? 'make'));
enableFields();
enableCopyButtons();
enableCodeForm();
enablePuzzlesForm();
enableLevels();
enableGiving();
enableMarking();

find('#start-again').addEventListener('click', () => {
  state.open({});
  desk.lead();
});
