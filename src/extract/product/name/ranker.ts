import { lineage } from '../../../page/tree.js';
import { findPrices } from '../../../values/price.js';
import { pageKeyOf, webUrl } from '../../../values/url.js';
import { hintsOf, type Line, pageLines } from '../area/lines.js';
import { isUnseen, zoneOf } from '../area/zones.js';
import { isCaption } from '../captions.js';
import { bestLikeness, likeness, shareIn } from '../overlap.js';
import { logScale, Ranker } from '../ranker.js';
import { holdsSiteName, isSiteName } from '../site-name.js';
import { EMPHASIS, type NameCandidate, TITLE_HINT } from './candidates.js';

const PRODUCT_NAME_HINT =
  /(?:produ[ck]t?o?|prod|item|arti[ck]le?|pdp|vehicle|property|entry|page)[-_]{0,2}(?:tit|name|head)/;
const SITE_HINT = /logo|site-?(?:title|name|branding)|slogan|tagline|navbar-brand/;
const COMPANY_NAME =
  / (?:GmbH|KG|Ltd|Limited|Inc|LLC|S\.A|S\.L|S\.r\.l|S\.p\.A|SARL|B\.V|s\.r\.o|z o\.o|A\.Ş|Kft)\.?$/i;
const MIN_MENU_LINKS = 4;

/** Whether a menu's link of the same text leads to this page; undefined where there is no such link. */
function menuLeadsHere({ page, clues, text }: NameCandidate): boolean | undefined {
  const href = clues.menuLinks.get(text.toLowerCase())?.attributes.href;
  const [target, here] = [href && webUrl(href, page.baseUrl), webUrl(page.url)];
  // One page is reached by several paths, which end alike.
  return target && here ? pageKeyOf(target).split('/').at(-1) === pageKeyOf(here).split('/').at(-1) : undefined;
}

/** A site's own heading stands over its menu. Links inside the page's own content are tabs or breadcrumbs. */
function standsAboveMenu({ page, line }: NameCandidate): boolean {
  const below = line ? pageLines(page).slice(line.index + 1, line.index + 1 + MIN_MENU_LINKS) : [];
  const isMenuLink = ({ clickable, element }: Line): boolean => clickable && zoneOf(page, element) === 'frame';
  return below.length === MIN_MENU_LINKS && below.every(isMenuLink);
}

export const nameRanker: Ranker<NameCandidate> = new Ranker('name', {
  any: [3, () => true],
  h1: [4, ({ level }) => level === 1],
  h2: [2, ({ level }) => level === 2],
  lowerHeading: [1.2, ({ level = 0 }) => level > 2],
  partOfHeading: [-3.5, ({ isPart }) => isPart],
  emphasised: [0.5, ({ wrappers, level }) => !level && wrappers.some(({ tag }) => EMPHASIS.has(tag))],
  titleHint: [0.7, ({ wrappers }) => TITLE_HINT.test(hintsOf(wrappers))],
  productNameHint: [1.5, ({ wrappers }) => PRODUCT_NAME_HINT.test(hintsOf(wrappers))],
  declared: [1, ({ element, method }) => !element && method !== 'title'],
  firstOfTitle: [0, ({ method, text, clues }) => method === 'title' && text === clues.titleParts[0]],
  notShown: [-2.5, ({ element }) => !element],

  likeTitle: [2, ({ words, clues }) => bestLikeness(words, clues.titles)],
  partIsTitle: [3, ({ words, clues, isPart }) => isPart && bestLikeness(words, clues.titles) === 1],
  inTitle: [1.5, ({ words, clues }) => shareIn(words, clues.titleWords)],
  likeDeclared: [
    2.5,
    ({ words, clues, element }) =>
      element && element === clues.declared?.element ? 1 : likeness(words, clues.declaredWords),
  ],
  likeUrl: [3, ({ words, clues }) => likeness(words, clues.urlWords)],
  likeLastCrumb: [1.5, ({ words, clues }) => likeness(words, clues.lastCrumb)],
  likePicture: [1, ({ words, clues }) => bestLikeness(words, clues.pictures)],
  inProse: [1, ({ words, proseWords }) => shareIn(words, proseWords)],
  menuLeadsHere: [2, (candidate) => menuLeadsHere(candidate) === true],
  menuLeadsElsewhere: [-2, (candidate) => menuLeadsHere(candidate) === false],

  siteName: [-6, ({ page, text }) => isSiteName(page, text)],
  holdsSiteName: [-0.7, ({ page, text }) => holdsSiteName(page, text)],
  legalForm: [-8, ({ text }) => COMPANY_NAME.test(text)],
  aboveMenu: [-7, standsAboveMenu],
  siteHint: [-3, ({ element }) => SITE_HINT.test(hintsOf(lineage(element, 3)))],
  caption: [-6, ({ text }) => isCaption(text)],
  inFrame: [-2.5, ({ page, element }) => !!element && zoneOf(page, element) === 'frame'],
  inOtherZone: [-4, ({ page, element }) => !!element && (zoneOf(page, element) ?? 'frame') !== 'frame'],
  unseen: [-1, ({ page, element }) => !!element && isUnseen(page, element)],
  link: [-1.5, ({ line }) => line?.clickable ?? false],
  place: [-3, ({ place }) => logScale(place, 40)],
  farFromProse: [-1, ({ line, prose }) => !!line && logScale((prose?.index ?? Infinity) - line.index - 1, 60)],

  sentence: [-1.5, ({ text }) => /[.!?:…]$/.test(text)],
  oneWord: [0, ({ words }) => words.size === 1],
  long: [-2, ({ words }) => Math.min(1, Math.max(0, words.size - 10) / 15)],
  hasDigit: [0.5, ({ text }) => /\d/.test(text)],
  figure: [-4, ({ text }) => /^\P{L}*(?:[kM]\+)?$/u.test(text)],
  hasPrice: [-2.5, ({ text }) => findPrices(text).length > 0],
});
