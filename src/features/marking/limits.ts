export const MAX_BYTES = 1_000_000;
export const MAX_ROWS = 500;
export const MAX_COLUMNS = 250;
export const MAX_ANSWERS = 6000;

/** A table that cannot be marked. The message is for the teacher. */
export class TableError extends Error {}

export function checkSize(bytes: number): void {
  if (bytes > MAX_BYTES) throw new TableError('The table is over 1 MB. Mark it in parts.');
}
