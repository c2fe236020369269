import type { Page } from '../../page/model.js';
import { structuredItems } from '../../page/structured-data.js';
import { firstText } from '../../page/structured-item.js';
import { PhraseFinder } from '../../values/phrases.js';
import { squash } from '../../values/words.js';
import { companyKey, hasLegalForm } from './company-key.js';
import { COMPANY_WORDS } from './company-words.js';
import { ownerItem } from './owner-item.js';

export type NameSource = 'organization' | 'site-name' | 'copyright' | 'logo' | 'title' | 'legal-name';

export interface NameClue {
  name: string;
  source: NameSource;
}

const BESIDE_NAME = PhraseFinder.of(COMPANY_WORDS.besideName);
const CREDITS = PhraseFinder.of(COMPANY_WORDS.credits);
const NOT_NAMES = new Set(COMPANY_WORDS.notNames.map(squash));

const COPYRIGHT = /©|(?:\(c\)|copyright).{0,40}?\d{4}|rights reserved/gi;
const YEARS = /(?<![\p{L}\d])(?:19[89]|20[0-4])\d(?: ?[-–—/,] ?(?:(?:20)?\d\d|[pP]resent))?(?![\p{L}\d])/gu;
/** A full stop parts too, unless it ends an initial or an abbreviation such as `Co.` or `St.` */
const SEPARATOR =
  /Â?©|\([cC]\)|[|•·»«›–—｜()]| [-/~>] |^- | -$|:+ |::|, (?!(?:Inc|INC|LLC|Ltd|LTD|L\.L|S\.))|(?<![ .]\p{L}\p{L}?|^\p{L}\p{L}?)\. /u;
const EDGES = /^(?:[^\p{L}\p{N}]|by )+|(?:[^\p{L}\p{N}.!]|(?<!\.\p{L}|Co|Inc|Ltd)\.)+$/gu;
const FILE_NAME = /\.(?:png|jpe?g|gif|svg|webp)$|_|^https?:|[{}@]/i;
const LONGEST_TEXT = 200;
const LONGEST_NAME = { characters: 60, words: 7 };
const FOOTER_LINES = 25;

/** The parts of a title or a notice that could be a name. */
function namesIn(text: string | undefined): string[] {
  const line = (text ?? '').slice(0, LONGEST_TEXT).replace(/[™®]/g, '').replace(/\s+/g, ' ');
  const parted = BESIDE_NAME.findAll(line).reduceRight(
    (rest, { start, end }) => `${rest.slice(0, start)}|${rest.slice(end)}`,
    line,
  );
  return parted
    .split(SEPARATOR)
    .map((part) => part.replace(EDGES, ''))
    .filter((name) => name.length <= LONGEST_NAME.characters && name.split(' ').length <= LONGEST_NAME.words)
    .filter((name) => name.length > 1 && /\p{L}/u.test(name) && !FILE_NAME.test(name) && !NOT_NAMES.has(squash(name)));
}

/** The holder in the last copyright notice. Earlier ones tend to be those of pictures and maps. */
function copyrightHolder({ text }: Page): string[] {
  for (const { index } of [...text.matchAll(COPYRIGHT)].slice(-4).reverse()) {
    const before =
      text
        .slice(Math.max(0, index - LONGEST_TEXT), index)
        .split('\n')
        .at(-1) ?? '';
    const [after = ''] = text.slice(index, index + LONGEST_TEXT).split('\n');
    const [holder] = [after.replace(/^rights reserved/i, ''), before].flatMap((side, isBefore) => {
      const own = side.slice(0, CREDITS.findAll(side)[0]?.start).replace(YEARS, '|');
      return isBefore ? namesIn(own.replace(/all $/i, '')).slice(-1) : namesIn(own).slice(0, 1);
    });
    if (holder) return [holder];
  }
  return [];
}

/** A name with its legal form, as the address in a footer or an imprint starts. */
function legalName(page: Page): string[] {
  const lastLines = page.text
    .slice(-FOOTER_LINES * LONGEST_TEXT)
    .split('\n')
    .slice(-FOOTER_LINES);
  const names = lastLines
    .filter((line) => !CREDITS.occursIn(line))
    .flatMap((line) => namesIn(line.replace(YEARS, '|')).slice(0, 1));
  // `4.3 kg` is no Kommanditgesellschaft.
  return names.filter((name) => hasLegalForm(name) && /\p{L}/u.test(companyKey(name))).slice(0, 1);
}

export function companyNameClues(page: Page, logoCaption: string | undefined): NameClue[] {
  const owner = ownerItem(page);
  const website = structuredItems(page).find(({ types }) => types.includes('website'));
  const siteName = page.meta.get('og:site_name') ?? (website && firstText(website, 'name'));
  const ends = (names: string[]): string[] => names.filter((_, i) => i === 0 || i === names.length - 1);
  const sources: [NameSource, string[]][] = [
    ['organization', namesIn(owner && firstText(owner, 'name')).slice(0, 1)],
    ['site-name', ends(namesIn(siteName))],
    ['copyright', copyrightHolder(page)],
    ['legal-name', legalName(page)],
    ['logo', ends(namesIn(logoCaption))],
    // Of equally good names the first wins, and a title more often ends with the site's name.
    ['title', ends(namesIn(page.title)).reverse()],
  ];
  return sources.flatMap(([source, names]) => names.map((name) => ({ name, source })));
}
