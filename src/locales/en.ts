import type { Message } from '../core/texts/format.js';
import { problems } from '../core/texts/problems.js';
import { courseTexts } from '../features/course/texts.js';
import { dailyTexts } from '../features/daily/texts.js';
import { editorTexts } from '../features/editor/texts.js';
import { menuTexts } from '../features/menu/texts.js';
import { practiceTexts } from '../features/practice/texts.js';
import { printTexts } from '../features/print/texts.js';
import { reviewTexts } from '../features/review/texts.js';
import { sheetTexts } from '../features/sheet/texts.js';
import { transferTexts } from '../features/transfer/texts.js';
import { coachTexts } from '../game/coach/texts.js';
import { nameTexts } from '../game/result/name-texts.js';
import { resultTexts } from '../game/result/texts.js';
import { gameTexts } from '../game/texts.js';

/** Every English text. The keys are public: pages override them through `messages`. */
export const english = {
  ...problems,
  ...gameTexts,
  ...coachTexts,
  ...resultTexts,
  ...nameTexts,
  ...menuTexts,
  ...editorTexts,
  ...reviewTexts,
  ...printTexts,
  ...transferTexts,
  ...dailyTexts,
  ...courseTexts,
  ...practiceTexts,
  ...sheetTexts,
};

export type MessageKey = keyof typeof english;
export type Messages = Record<MessageKey, Message>;
