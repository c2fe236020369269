import { UsageError } from '../errors.js';
import { numberedLines } from '../lines.js';
import { webUrl } from './url.js';

/** People leave out the scheme: `example.com` means `https://example.com/`. */
export function siteAddress(typed: string): string | undefined {
  const text = typed.trim();
  const isBareHost = /^([\p{L}\d-]+(\.[\p{L}\d-]+)*\.\p{L}{2,}|localhost|\d+(\.\d+){3})(:\d+)?([/?#]|$)/u.test(text);
  return webUrl(isBareHost ? `https://${text}` : text);
}

/** One site on each line, alone or as a cell of a table. A title or header above the first is passed over. */
export function sitesIn(list: string, name: string): string[] {
  const lines = numberedLines(list).filter(({ text }) => !text.startsWith('#') && /[^\s",;|]/.test(text));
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
      throw new UsageError(`${name}, line ${number}: there is no web address in "${text}".`);
  }
  if (urls.length === 0) throw new UsageError(`${name} holds no web address.`);
  return urls;
}
