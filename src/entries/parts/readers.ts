import { readSettings } from '../../engine/settings.js';
import { walkthroughOfAnswer } from '../../game/model/typed-answer.js';
import type { ReadersPart } from '../../game/parts/parts.js';

export const readersPart: ReadersPart = { readSettings, walkthroughOfAnswer };
