import { type Line, linesOf } from '../lines.js';
import { sitesIn } from '../values/site-list.js';
import { readText } from './read-text.js';

export async function readLines(file: string): Promise<Line[]> {
  return linesOf(await readText(file));
}

export async function readSiteList(file: string): Promise<string[]> {
  return sitesIn(await readText(file), file);
}
