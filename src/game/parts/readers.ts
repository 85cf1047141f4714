export { readSettings } from '../../engine/settings.js';
export { walkthroughOfAnswer } from '../coach/typed-answer.js';
