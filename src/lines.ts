export interface NumberedLine {
  number: number;
  text: string;
}

/** The lines of a text that are not empty. */
export function numberedLines(text: string): NumberedLine[] {
  const lines = text.split(/\r\n|\r|\n/).map((line, index) => ({ number: index + 1, text: line.trim() }));
  return lines.filter((line) => line.text !== '');
}
