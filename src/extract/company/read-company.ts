import { commonest, sumOf } from '../../collections.js';
import type { Page } from '../../page/model.js';
import { firstText } from '../../page/structured-item.js';
import { PhraseFinder } from '../../values/phrases.js';
import { contactScrubber, type Scrubber } from '../../values/scrub-contacts.js';
import { subjectLines } from '../specs/subject-area.js';
import type { ExtractedCompany } from '../types.js';
import { mentions } from './company-key.js';
import { COMPANY_WORDS } from './company-words.js';
import { type CountryClues, countryClues, decideCountry } from './country.js';
import { decideName } from './decide-name.js';
import { findLogo } from './find-logo.js';
import { companyNameClues, type NameClue } from './name-clues.js';
import { hostLabelOf, ownHosts } from './own-hosts.js';
import { ownerItem } from './owner-item.js';
import { isAboutPage, isHomePage } from './page-roles.js';

/** What one page suggests about its site's owner. It is stored with the page as JSON, so it stays small. */
export interface CompanyClues {
  names?: NameClue[];
  hosts?: string[];
  logo?: string;
  countries?: CountryClues;
  /** What structured data says of the owner. */
  declared?: string;
  /** The page's own summary, and its first paragraph. */
  summaries?: string[];
  /** How often the page says that the company makes things, and that it sells what others make. */
  makes?: number;
  resells?: number;
}

const MAKES = PhraseFinder.of(COMPANY_WORDS.makes);
const RESELLS = PhraseFinder.of(COMPANY_WORDS.resells);
const DESCRIPTION = { shortest: 40, shortestParagraph: 100, longest: 500 };
const SELF_PORTRAIT_CHARACTERS = 6000;

function asDescription(text: string | undefined, scrub: Scrubber): string[] {
  if (!text || text.length < DESCRIPTION.shortest) return [];
  const line = scrub(text.slice(0, 2 * DESCRIPTION.longest)).replace(/\s+/g, ' ');
  if (line.length <= DESCRIPTION.longest) return [line];
  const lastStop = line.lastIndexOf('. ', DESCRIPTION.longest);
  return [line.slice(0, lastStop > DESCRIPTION.shortest ? lastStop + 1 : DESCRIPTION.longest)];
}

/** Only the home page and the pages about the company speak of it, and not of a product or a partner. */
function selfPortrait(page: Page, declared: string | undefined, scrub: Scrubber): CompanyClues {
  if (!isHomePage(page.url) && !isAboutPage(page.url)) return {};
  const summary = page.meta.get('description') ?? page.meta.get('og:description');
  const lines = subjectLines(page).map(({ text }) => text);
  const paragraph = lines.find(
    (text) =>
      text.length >= DESCRIPTION.shortestParagraph && text.includes('.') && !/cookie|javascript|browser/i.test(text),
  );
  const text = [page.title, declared, summary, ...lines].join('\n').slice(0, SELF_PORTRAIT_CHARACTERS);
  return {
    summaries: [summary, paragraph].flatMap((text) => asDescription(text, scrub)),
    makes: MAKES.findAll(text).length,
    resells: RESELLS.findAll(text).length,
  };
}

export function readCompanyClues(page: Page): CompanyClues {
  const logo = findLogo(page);
  const hosts = ownHosts(page);
  const owner = ownerItem(page);
  const scrub = contactScrubber(hosts);
  const [declared] = asDescription(owner && firstText(owner, 'description'), scrub);
  return {
    names: companyNameClues(page, logo.caption).filter(({ name }) => scrub(name) === name),
    hosts,
    logo: logo.url,
    countries: countryClues(page, hosts),
    declared,
    ...selfPortrait(page, declared, scrub),
  };
}

function decideDescription(pages: CompanyClues[], name: string | undefined): string | undefined {
  const summaries = pages.flatMap((clues) => clues.summaries ?? []);
  return (
    pages.find(({ declared }) => declared)?.declared ??
    summaries.find((text) => name && mentions(text, name)) ??
    summaries[0]
  );
}

/** Weighs the clues of a site's pages, which come nearest to the home page first. */
export function decideCompany(site: { url: string; clues: CompanyClues }[]): ExtractedCompany {
  const pages = site.map(({ clues }) => clues);
  const hostLabels = [...new Set(pages.flatMap(({ hosts = [] }) => hosts.map(hostLabelOf)))].filter(
    ({ length }) => length > 2,
  );
  const name = decideName(
    pages.map(({ names = [] }) => names).filter(({ length }) => length > 0),
    hostLabels,
  );
  const balance = sumOf(pages, ({ makes = 0, resells = 0 }) => makes - resells);
  return {
    name,
    description: decideDescription(pages, name),
    logo: commonest(pages.map(({ logo }) => logo)),
    country: decideCountry(pages.map(({ countries = {} }) => countries)),
    isManufacturer: balance === 0 ? undefined : balance > 0,
  };
}
