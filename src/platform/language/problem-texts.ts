/** The English for bad input. An element fetches it when it first has some to speak of. */
import { problems } from '../../core/texts/problems.js';
import { LOCALE_EVENT, addEnglish } from './registry.js';

addEnglish(problems);
globalThis.dispatchEvent?.(new Event(LOCALE_EVENT));
