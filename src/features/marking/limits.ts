export const MAX_BYTES = 1_000_000;
const MAX_PUPILS = 500;
export const MAX_COLUMNS = 250;
const MAX_ANSWERS = 6000;

/** A table that cannot be marked. The message is for the teacher. */
export class TableError extends Error {}

export function checkSize(bytes: number): void {
  if (bytes > MAX_BYTES) throw new TableError('The text is over 1 MB. Mark it in parts.');
}

export function checkClassSize(pupils: number, challenges: number): void {
  if (pupils > MAX_PUPILS)
    throw new TableError(`There are over ${MAX_PUPILS} pupils. Mark them in parts.`);
  if (pupils * challenges > MAX_ANSWERS) {
    throw new TableError(
      `There are over ${MAX_ANSWERS.toLocaleString('en')} answers. Mark them in parts.`,
    );
  }
}
