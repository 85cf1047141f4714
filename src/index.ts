// Every element. Each file in `entries` is also published alone, as `peg-solitaire-element/<name>`.
export * from './entries/game.js';
export * from './entries/sheet.js';
export * from './entries/daily.js';
