import { enableCopyButtons } from '../copy.js';
import { find, findAll } from '../dom.js';
import { enableCodeForm } from './code-form.js';
import { Desk } from './desk.js';
import { enableGiveForm } from './give-form.js';
import { enableLevels } from './levels.js';
import { Marking } from './marks/marking.js';
import { enablePaperForm } from './paper-form.js';
import { enablePuzzlesForm } from './puzzles-form.js';
import { PageState } from './state.js';

const state = new PageState();
const desk = new Desk(state);
enablePaperForm(state);
enableGiveForm(state);
enableCopyButtons();
enableCodeForm(state, desk);
enablePuzzlesForm(state, desk);
enableLevels(state, desk);
new Marking(state, desk);

find('#start-again').addEventListener('click', () => {
  state.open({});
  desk.lead();
});

// A link within the page would add a step to Back that changes no sheet.
for (const link of findAll<HTMLAnchorElement>('.shortcuts a')) {
  link.addEventListener('click', (event) => {
    event.preventDefault();
    const section = find(link.hash);
    section.scrollIntoView();
    find(':is(input, textarea, button):not([hidden], [hidden] *)', section).focus({
      preventScroll: true,
    });
  });
}
