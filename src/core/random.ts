/** Picks a whole number from 0 up to, but not including, `limit`. */
export type Random = (limit: number) => number;

/**
 * Chris Doty-Humphrey's small fast counting generator (sfc32), stirred with each character of the
 * seed. Every published seed depends on this exact sequence.
 */
export function seededRandom(seed: string): Random {
  let a = 0x9e3779b9;
  let b = 0x243f6a88;
  let c = 0xb7e15162;
  let counter = 1;
  const next = (): number => {
    const output = (a + b + counter) | 0;
    counter++;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + output) | 0;
    return output >>> 0;
  };
  for (const character of seed) {
    a ^= character.codePointAt(0)!;
    for (let round = 0; round < 12; round++) next();
  }
  return (limit) => Math.floor((next() / 2 ** 32) * limit);
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[random(items.length)];
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = random(last + 1);
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}

/** Leaves out i, l, o and u: a seed is copied from paper, and should spell no word. */
export const SEED_ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';
export const FRESH_SEED_LENGTH = 8;

export function isFreshSeed(seed: string): boolean {
  return (
    seed.length === FRESH_SEED_LENGTH && [...seed].every((letter) => SEED_ALPHABET.includes(letter))
  );
}

/** Forty bits from the platform's secure generator. */
export function freshSeed(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(FRESH_SEED_LENGTH));
  return Array.from(bytes, (byte) => SEED_ALPHABET[byte % SEED_ALPHABET.length]).join('');
}
