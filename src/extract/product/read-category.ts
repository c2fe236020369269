import { structuredItems } from '../../page/structured-data.js';
import { type Item, itemsOf } from '../../page/structured-item.js';
import { captionPattern } from '../../values/phrase-patterns.js';
import { lineage } from './area/lines.js';
import type { ProductArea } from './area/product-area.js';
import { zoneOf } from './area/zones.js';
import type { Declared } from './declared/read-declared.js';
import { declaredValue, oneLine } from './declared/values.js';
import { CONFIDENCE, type Found, inMarkup } from './found.js';
import { labelledValues, labelPattern } from './labelled-values.js';
import { likeness, shareIn, wordsOf } from './overlap.js';
import { isSiteName } from './site-name.js';

const MAX_STEPS = 8;
const MAX_STEP_CHARS = 60;
const STEP_SEPARATOR = /[>»›→]| \/ /;
const CATEGORY_LABEL = labelPattern(
  '(?:categor(?:y|ies|[ií]as?|ien?)|catégories?|kategori(?:en?|a)?|категория)(?= ?:)',
);
const NOT_A_CATEGORY = captionPattern(String.raw`
  home ?(?:page)?, start(?:seite|pagina|sida)?, accueil, in[ií]cio, hem, hjem, forside, etusivu, strona główna, úvod, domů, ana ?sayfa, главная, 首页, ホーム, 홈
  shop(?: all)?, store, all(?: products| categories)?, produ[ck]t(?:s|e|en|os|er|y)?, produits, prodotti, produtos, [ck]atalog(?:ue|o)?, каталог, ürünler, collections?, uncategori[sz]ed
  you are here, sie sind hier, vous êtes ici, breadcrumbs?, (?:go )?back(?: to .*)?, zurück.*, retour.*, previous, next, search results`);

function declaredCrumbs({ page }: ProductArea): Found<string[]> | undefined {
  const list = structuredItems(page).find(({ types }) => types.includes('breadcrumblist'));
  const positionOf = (step: Item): number => declaredValue([step], ['position'], Number)?.value ?? 0;
  const names = (list ? itemsOf(list, 'itemlistelement') : [])
    .sort((a, b) => positionOf(a) - positionOf(b))
    .flatMap((step) => declaredValue([step, ...itemsOf(step, 'item')], ['name'], oneLine) ?? []);
  const value = names.map((name) => name.value);
  return names[0] && { ...names[0], value, text: value.join(' > ') };
}

function shownCrumbs({ page }: ProductArea): Found<string[]> | undefined {
  const isCrumb = ({ parent }: (typeof page.texts)[number]): boolean => zoneOf(page, parent) === 'breadcrumbs';
  const first = page.texts.findIndex(isCrumb);
  const nodes = first < 0 ? [] : page.texts.slice(first, first + 3 * MAX_STEPS);
  const end = nodes.findIndex((node) => !isCrumb(node));
  const trail = end < 0 ? nodes : nodes.slice(0, end);
  // The link to the home page may bear the site's name.
  const steps = trail
    .filter(
      ({ parent }) =>
        !lineage(parent, 3).some(
          ({ attributes: { href } }) => href && URL.parse(href, page.baseUrl)?.href === URL.parse('/', page.url)?.href,
        ),
    )
    .map(({ start, end: stop }) => page.text.slice(start, stop));
  return trail[0] && inMarkup(steps, steps.join(' > '), trail[0].parent, CONFIDENCE.labelled);
}

/** From the widest category to the narrowest, without the home page and the product itself. */
export function readCategory(area: ProductArea, { items }: Declared): Found<string[]> | undefined {
  const name = wordsOf(area.name);
  const isCategory = (step: string, i: number, steps: string[]): boolean => {
    if (
      !/\p{L}/u.test(step) ||
      step.length > MAX_STEP_CHARS ||
      NOT_A_CATEGORY.test(step) ||
      isSiteName(area.page, step)
    )
      return false;
    if (step.includes('://')) return false;
    const words = wordsOf(step);
    return i === steps.length - 1 ? likeness(words, name) < 0.7 && shareIn(name, words) < 1 : likeness(words, name) < 1;
  };
  const sources = [
    () => declaredCrumbs(area),
    () => shownCrumbs(area),
    () => declaredValue(items, ['category'], (text) => [oneLine(text) ?? '']),
    () => labelledValues(area, CATEGORY_LABEL, (text) => text.split(/,| \p{L}+:/u, 1))[0],
  ];
  for (const source of sources) {
    const found = source();
    const steps =
      found?.value
        .flatMap((step) => step.split(STEP_SEPARATOR))
        .map((step) => step.replace(/^[\s/|:-]+/, '').trim())
        .filter(isCategory) ?? [];
    if (found && steps.length > 0) return { ...found, value: [...new Set(steps)].slice(0, MAX_STEPS) };
  }
  return undefined;
}
