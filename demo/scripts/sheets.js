import { applyUrlSettings } from './url-settings.js';

const sheet = document.querySelector('peg-solitaire-sheet');
const form = document.querySelector('#paper');
const { heading, solutions } = form.elements;

applyUrlSettings(sheet, location.search);
heading.value = sheet.heading ?? '';
solutions.checked = sheet.solutions !== 'none';

form.addEventListener('submit', (event) => event.preventDefault());
form.addEventListener('input', () => {
  sheet.heading = heading.value;
  sheet.solutions = solutions.checked ? 'page' : 'none';
});
