import type { Element } from '../../page/model.js';
import { structuredItems } from '../../page/structured-data.js';
import { type Item, itemsOf } from '../../page/structured-item.js';
import { lineage } from '../../page/tree.js';
import { captionPattern } from '../../values/phrase-patterns.js';
import type { ProductArea } from './area/product-area.js';
import { zoneOf } from './area/zones.js';
import type { Declared } from './declared/read-declared.js';
import { declaredValue, oneLine } from './declared/values.js';
import { CONFIDENCE, type Found, inMarkup } from './found.js';
import { labelledValues, labelPattern } from './labelled-values.js';
import { likeness, SAME_NAME, shareIn, wordSetOf } from './overlap.js';
import { isSiteName } from './site-name.js';

const MAX_STEPS = 8;
const MAX_STEP_CHARS = 60;
const MAX_CRUMB_TEXTS = 24;
const STEP_SEPARATOR = /[>»›→]| \/ /;
const CATEGORY_LABEL = labelPattern(
  '(?:categor(?:y|ies|[ií]as?|ien?)|catégories?|kategori(?:en?|a)?|категория)(?= ?:)',
);
const NOT_A_CATEGORY = captionPattern(String.raw`
  home ?(?:page)?, start(?:seite|pagina|sida)?, accueil, in[ií]cio, hem, hjem, forside, etusivu, strona główna, úvod, domů, ana ?sayfa, главная, 首页, ホーム, 홈, עמוד הבית, الرئيسية
  shop(?: all)?, store, all(?: products| categories)?, produ[ck]t(?:s|e|en|os|er|y)?, produits, prodotti, produtos, [ck]atalog(?:ue|o)?, каталог, ürünler, collections?, uncategori[sz]ed
  product (?:list|overview|range), lista de productos, produktübersicht, categor(?:ies|[ií]as), kategorien
  you are here, sie sind hier, vous êtes ici, breadcrumbs?(?: trail| navigation)?, (?:go )?back(?: to .*)?, zurück.*, retour.*, previous, next, search results`);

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
  const nodes = page.texts.filter(({ parent }) => zoneOf(page, parent) === 'breadcrumbs').slice(0, MAX_CRUMB_TEXTS);
  // Themes repeat the trail for small screens.
  const end = nodes.findIndex(({ start }, i) => start > (nodes[i - 1]?.end ?? start) + 1);
  const trail = end < 0 ? nodes : nodes.slice(0, end);
  const home = URL.parse('/', page.url)?.href;
  const leadsHome = ({ attributes: { href } }: Element): boolean =>
    !!href && URL.parse(href, page.baseUrl)?.href === home;
  const steps = trail
    .filter(({ parent }) => !lineage(parent, 3).some(leadsHome))
    .flatMap((node) => page.text.slice(node.start, node.end).split(STEP_SEPARATOR))
    .map((step) => step.trim())
    .filter(Boolean);
  return trail[0] && inMarkup(steps, steps.join(' > '), trail[0].parent, CONFIDENCE.labelled);
}

function categoriesIn({ page, name }: ProductArea, trail: string[]): string[] {
  const steps = trail
    .flatMap((step) => step.split(STEP_SEPARATOR))
    .map((step) => step.replace(/^[\s/|:-]+/, '').trim())
    .filter((step) => /\p{L}/u.test(step) && !step.includes('://'));
  const [nameWords, lastWords] = [wordSetOf(name), wordSetOf(steps.at(-1))];
  if (likeness(lastWords, nameWords) >= SAME_NAME || shareIn(nameWords, lastWords) === 1) steps.pop();
  const isCategory = (step: string): boolean =>
    step.length <= MAX_STEP_CHARS && step !== name && !NOT_A_CATEGORY.test(step) && !isSiteName(page, step);
  return [...new Set(steps.filter(isCategory))].slice(0, MAX_STEPS);
}

/** From the widest category to the narrowest, without the home page and the product itself. */
export function readCategory(area: ProductArea, { items }: Declared): Found<string[]> | undefined {
  const sources = [
    () => declaredCrumbs(area),
    () => shownCrumbs(area),
    () => declaredValue(items, ['category'], (text) => [oneLine(text) ?? '']),
    () => labelledValues(area, CATEGORY_LABEL, (text) => text.split(/,| \p{L}+:/u, 1))[0],
  ];
  for (const source of sources) {
    const found = source();
    const value = categoriesIn(area, found?.value ?? []);
    if (found && value.length > 0) return { ...found, value };
  }
  return undefined;
}
