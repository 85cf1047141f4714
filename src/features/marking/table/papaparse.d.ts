// What we use of Papa Parse. Its published types would bring Node's globals into browser code.
declare module 'papaparse' {
  export interface ParseOptions {
    delimiter?: string;
    newline?: string;
    skipEmptyLines?: 'greedy';
  }

  export interface Parsed {
    data: string[][];
    errors: { row: number }[];
  }

  const Papa: { parse(text: string, options: ParseOptions): Parsed };
  export default Papa;
}
