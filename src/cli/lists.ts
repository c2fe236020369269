import { type NumberedLine, numberedLines } from '../lines.js';
import { sitesIn } from '../values/site-list.js';
import { readText } from './read-text.js';

export async function readLines(file: string): Promise<NumberedLine[]> {
  return numberedLines(await readText(file));
}

export async function readSiteList(file: string): Promise<string[]> {
  return sitesIn(await readText(file), file);
}
