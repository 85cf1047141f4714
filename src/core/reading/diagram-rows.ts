/** Finds the rows of a typed diagram among its titles, labels and brackets. Text is in lower case. */

/** Every symbol that can stand for a peg, for an empty hole, or for a place with no hole. */
export const PEG_SYMBOLS = 'x1*#p●•×';
export const HOLE_SYMBOLS = 'o0○';
const CELL_SYMBOLS = `${PEG_SYMBOLS}${HOLE_SYMBOLS}._-`;
const USUAL_PAIRS = ['xo', '10', '●○', '*.'];

const SPACING = /[\s,;|"'‘’“”[\](){}]/g;
/** `abcdefg`, `0123456` */
const COLUMN_LABELS = /^(abc[d-l]*|0?123\d*)$/;
/** `-----`, `+--+--+`, `=====` and code fences. */
const RULE = /^[-=+`]*$/;
/** `2027-03-14`, `#12`, `No. 1` */
const NUMBER_AS_TITLE = /^\s*(\d{4}-\d\d-\d\d|#\s?\d*[2-9]\d*|no\. ?\d+)\s*$/;

/** `board = `, `int[][] b = `, `array(`: what a program prints before its first row. */
const NAME = /.*[=:]|\s*[a-z.]{2,}(?=\()/;
/** A bracket with no word after it, unless that is `none`, `null`, `nil`, `true` or `false`. */
const ARRAY_START = /[[({]\s*($|[^a-z]|n[oui]|true|false)/;
const ARRAY_NAME = new RegExp(`^(${NAME.source})\\s*(?=${ARRAY_START.source})`);
/** `, dtype=int8` */
const NUMPY_TYPE = /,\s*dtype=\w+/;
/** `1.` or `0.0` */
const FLOAT_CELL = /\b([01])\.0?(?=[\s,;\])]|$)/g;
/** `1 0`, `1, -1`: where cells stand apart, `-1` is one cell. */
const CELLS_APART = /[01]\.?[ \t,;]+-?[01]\b/;
/** The `], ` of `[1, 0], [0, 1]`. */
const ROW_END = /[\])}][\s,;]*(?=[[({])/g;
/** `None`, `null`, and a blank in quotes. */
const NO_HOLE = /\b(none|null|nil|undefined|nan)\b|(["']) ?\2(?=\s*[,\])}])/g;

/** A blank line, `Start:`, `No. 1`, `Week 12` */
const TITLE_SIGNS = /^\s*$|:\s*$|no\. ?\d|\d[2-9]/;
/** The `e 101` of `Puzzle 101`, but not the `w 1` of `Row 1 0 1`. */
const NUMBER_AFTER_WORD = /\p{L} #?\d+\b(?![\s,]+\d)/gu;
/** `---`, `...`, `###`, `***` */
const ORNAMENT = /^(-+|\.+|#+|\*+)$/;
/** `3`, `3. `, `3: ` */
const ROW_NUMBER = /\d+([.:)] )?/;

export function cellsOf(row: string): string {
  return row.replace(SPACING, '');
}

/** Whether a line reads like words. A single stray letter is more likely a slip in a row. */
export function isWords(line: string): boolean {
  const otherLetters = line.match(/(?![xop])\p{L}/gu) ?? [];
  return otherLetters.length > 1 || TITLE_SIGNS.test(line);
}

/** Puts an array's rows on lines of their own, with `_` for each place that has no hole. */
export function unpackArrays(lines: string[]): string[] {
  const areCellsApart = lines.some((line) => CELLS_APART.test(line));
  return lines.flatMap((line) => {
    // Among other symbols, a dot is padding.
    const isNumbers = /[[(]|^[\s,;]*(-?[01]\.0([\s,;]+|$))+$/.test(line);
    const cells = line
      .replace(ARRAY_NAME, '')
      .replace(NUMPY_TYPE, '')
      .replace(FLOAT_CELL, (float, digit) => (isNumbers ? digit : float))
      .replace(/\b(true|false)\b/g, (word) => (word === 'true' ? '1' : '0'))
      .replace(NO_HOLE, '_')
      .replaceAll('−', '-');
    const plain = areCellsApart ? cells.replaceAll('-1', '_') : cells;
    // A title stays as it was typed.
    return isWords(plain) ? line : plain.replace(ROW_END, '\n').split('\n');
  });
}

/** Leaves out the lines above the diagram, but none that holds pegs or holes. */
export function withoutTitles(lines: string[]): string[] {
  const body = lines.filter((line, i) => !isWords(line) || i === lines.length - 1);
  const symbols = new Set(cellsOf(body.join('')));
  // The only empty hole may be in the very line that is in doubt.
  for (const [peg, hole] of USUAL_PAIRS) {
    if (symbols.has(peg)) symbols.add(hole);
  }
  const first = lines.findIndex(
    (line, i) => i === lines.length - 1 || !isWords(line) || holdsCells(line, symbols),
  );
  return lines.slice(first);
}

/** `x e e e x`, `2211122`, `Top: x x o`; but not `Puzzle 101`, or `x is a peg`. */
function holdsCells(line: string, symbolsBelow: Set<string>): boolean {
  if (NUMBER_AS_TITLE.test(line)) return false;
  const isCell = (symbol: string): boolean =>
    symbolsBelow.has(symbol) && CELL_SYMBOLS.includes(symbol);
  const symbols = [...cellsOf(line)];
  const cells = symbols.filter(isCell);
  const strangers = new Set(symbols.filter((symbol) => !CELL_SYMBOLS.includes(symbol)));
  const isShortNumber = /^\s*\d{1,4}\s*$/.test(line);
  if (isShortNumber) return symbols.every((digit) => symbolsBelow.has(digit));
  if (cells.length && (strangers.size <= 1 || 2 * cells.length > symbols.length)) return true;
  // `n/a,1,0`: a table's row with one bad cell
  const fields = line.split(/[,;\t]/).map((field) => field.trim());
  const isTableRow = fields.length > 2 && fields.filter(isCell).length === fields.length - 1;
  return isTableRow || hasThreeCellsRunning(line, isCell);
}

function hasThreeCellsRunning(line: string, isCell: (symbol: string) => boolean): boolean {
  const words = line.replace(NUMBER_AFTER_WORD, 'title').split(/[\s,;:=]+/);
  let runLength = 0;
  for (const word of words) {
    const symbols = [...cellsOf(word)];
    const continuesRun = symbols.every(isCell) && !ORNAMENT.test(word);
    runLength = continuesRun ? runLength + symbols.length : 0;
    if (runLength >= 3) return true;
  }
  return false;
}

/** A one-line field has other signs where the line ends were: `xxo xox`, `1 1 0; 0 0 1`. */
function splitOneLine(line: string): string[] {
  if (line.includes('/')) return [line];
  const splits = [';', '|', ' ', ','].map((sign) => line.split(sign));
  const hasRows = (parts: string[]): boolean =>
    parts.filter((part) => cellsOf(part).length >= 3).length > 1;
  return splits.find(hasRows) ?? [line];
}

/** The rows as they were typed, without column labels, rules and row numbers. */
export function typedRows(lines: string[]): string[] {
  const all = (lines.length === 1 ? splitOneLine(lines[0]) : lines)
    .flatMap((one) => one.replaceAll('…', '...').replaceAll('·', '.').split('/'))
    .filter((row) => !COLUMN_LABELS.test(cellsOf(row)));

  // Where `-` marks a place with no hole, a whole row of them is a row.
  const widths = all
    .map(cellsOf)
    .filter((row) => row.includes('-') && !RULE.test(row))
    .map((row) => row.length);
  const isGapRow = (row: string): boolean => /^-+$/.test(row) && widths.includes(row.length);
  const rows = all.filter((row) => !RULE.test(cellsOf(row)) || isGapRow(cellsOf(row)));

  const isNumbered =
    rows.length > 1 && rows.every((row, i) => parseInt(row.replace('|', '')) === i + 1);
  return isNumbered ? rows.map((row) => row.replace(ROW_NUMBER, '')) : rows;
}
