// Every element. Each is also published alone, as `peg-solitaire-element/<name>`.
export * from './game.js';
export * from './sheet.js';
export * from './daily.js';
export * from './course.js';
export * from './practice.js';
export * from './teaser.js';
