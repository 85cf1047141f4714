/** A large number as groups of letters and digits that are easy to copy, and that show a slip. */
import { SEED_ALPHABET as ALPHABET } from '../../../core/random.js';

const BASE = BigInt(ALPHABET.length);
const GROUP_LENGTH = 4;
/**
 * The last two characters make the whole a multiple of this prime, plus 1. One wrong character, or
 * two neighbours swapped, always changes that. One too many or too few leaves a group short.
 */
const PRIME = 1021n;
const CHECK_BASE = BASE * BASE;

export function writeTypedNumber(number: bigint): string {
  const shifted = number * CHECK_BASE;
  const check = (PRIME + 1n - (shifted % PRIME)) % PRIME;
  const digits = [...(shifted + check).toString(ALPHABET.length)];
  while (digits.length % GROUP_LENGTH) digits.unshift('0');
  const letters = digits.map((digit) => ALPHABET[parseInt(digit, ALPHABET.length)]).join('');
  return letters.toUpperCase().match(/.{4}/g)!.join('-');
}

/** Case, spaces and signs do not matter, and O, I and L are read as the digits they resemble. */
export function readTypedNumber(text: string): bigint | undefined {
  const letters = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replaceAll('o', '0')
    .replace(/[il]/g, '1');
  const digits = [...letters].map((letter) => ALPHABET.indexOf(letter));
  if (digits.length % GROUP_LENGTH || digits.includes(-1)) return undefined;
  const whole = digits.reduce((sum, digit) => sum * BASE + BigInt(digit), 0n);
  return whole % PRIME === 1n ? whole / CHECK_BASE : undefined;
}
