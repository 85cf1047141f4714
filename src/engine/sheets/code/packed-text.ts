/** Text as digits of a sheet's code. None of this may change. */
import type { DigitReader, DigitWriter } from './digits.js';

/** A text is written in the first of these that holds it, or else unit by unit. */
const ALPHABETS = ['xo_/', 'abcdefghijklmnopqrstuvwxyz0123456789 -'];
const ASCII_UNITS = 128;
const UTF16_UNITS = 2 ** 16;
const MAX_LENGTH = 1000;

export function putText(digits: DigitWriter, text: string): void {
  const units = text.split('');
  const alphabet = ALPHABETS.find((letters) => units.every((unit) => letters.includes(unit)));
  digits.put(alphabet ? ALPHABETS.indexOf(alphabet) + 1 : 0, ALPHABETS.length + 1);
  digits.putCount(units.length);
  for (const unit of units) {
    if (alphabet) digits.put(alphabet.indexOf(unit), alphabet.length);
    else putUnit(digits, unit.charCodeAt(0));
  }
}

export function takeText(digits: DigitReader): string {
  const alphabet = ALPHABETS[digits.take(ALPHABETS.length + 1) - 1];
  const unit = (): string =>
    alphabet ? alphabet[digits.take(alphabet.length)] : String.fromCharCode(takeUnit(digits));
  return Array.from({ length: digits.takeCount(1, MAX_LENGTH) }, unit).join('');
}

function putUnit(digits: DigitWriter, unit: number): void {
  const isAscii = unit < ASCII_UNITS;
  digits.put(isAscii ? unit : ASCII_UNITS, ASCII_UNITS + 1);
  if (!isAscii) digits.put(unit, UTF16_UNITS);
}

function takeUnit(digits: DigitReader): number {
  const unit = digits.take(ASCII_UNITS + 1);
  return unit < ASCII_UNITS ? unit : digits.take(UTF16_UNITS);
}
