import { UsageError } from '../errors.js';
import { siteAddress } from '../jobs/crawl-options.js';
import { type Line, linesOf } from '../lines.js';
import { readText } from './read-text.js';

export async function readLines(file: string): Promise<Line[]> {
  return linesOf(await readText(file));
}

/** One site on each line, alone or as a cell of a table. A title or header above the first is passed over. */
export async function readSiteList(file: string): Promise<string[]> {
  const lines = (await readLines(file)).filter(({ text }) => !text.startsWith('#') && /[^\s",;|]/.test(text));
  // An address may hold a comma, so one parts cells only where most lines have it.
  const separators = [',', ';', '|'].filter(
    (sign) => lines.filter(({ text }) => text.includes(sign)).length > lines.length / 2,
  );
  const cellBreak = new RegExp(`[\\s"<>${separators.join('')}]+`);
  const urls: string[] = [];
  for (const { number, text } of lines) {
    const cells = text.split(cellBreak);
    // A cell that says it is an address outranks a name such as `Acme.io`.
    const url = [...cells.filter((cell) => /^(https?:|www\.)/i.test(cell)), ...cells].map(siteAddress).find(Boolean);
    if (url) urls.push(url);
    else if (urls.length > 0 || text.includes('://'))
      throw new UsageError(`${file}, line ${number}: there is no web address in "${text}".`);
  }
  if (urls.length === 0) throw new UsageError(`${file} holds no web address.`);
  return urls;
}
