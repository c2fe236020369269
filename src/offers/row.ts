export interface BadRow {
  line: number;
  problem: string;
}

/** What a line of a file holds, or what is wrong with it. */
export type Row<T> = { line: number; value: T } | BadRow;
