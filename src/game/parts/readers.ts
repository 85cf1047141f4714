export { readSettings } from '../../engine/settings.js';
export { walkthroughOfAnswer } from '../model/typed-answer.js';
