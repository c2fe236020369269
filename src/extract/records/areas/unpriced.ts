// A catalogue without prices is built like a list of categories, articles or people. Only names and addresses tell.

import { shareOf } from '../../../collections.js';
import { type Domain, SPECIAL_DOMAINS } from '../../../domains/definitions.js';
import type { Element, Page } from '../../../page/model.js';
import { lineage } from '../../../page/tree.js';
import { builtInAnswer, readPath } from '../../../sieve/path-segments.js';
import { phrasePattern } from '../../../values/phrase-patterns.js';
import { webUrl } from '../../../values/url.js';
import { decideDomain } from '../decide-domain.js';
import { elementsOf, type Run, textIn } from '../run.js';
import type { Area } from './data-areas.js';

const MAX_JUDGED = 6;
const LEAST_TO_DECIDE = 3;
/** A record's outer boxes say what it is. Further in, a product may name its category too. */
const LOOKED_AT = { outerBoxes: 4, elements: 40, ancestors: 3 };
const PRODUCT_HINT = /(?<![a-z])(?:produ[ck]t|produit|prodott|artikel|sku|vehicle|property)/;
const OTHER_HINT =
  /(?<![a-z])(?:categor|kategor|collection-(?:card|item|list)|sub-?cat|brand-(?:card|item|list)|blog|news|teaser-post|type-post|author|team|member|staff|recipe)/;
/** WordPress writes a product's categories and tags into its class. */
const TAXONOMY_CLASS = /\S{0,40}(?:_cat|category|tag)-\S+/g;
const CATEGORY_ADDRESS =
  /\/(?:c|(?:product-)?categor(?:y|ies|ie|ia)|kategorie|collections?|brands?|tags?)\/(?!.*\b(?:p|products?)\/)/i;
const SHOPPING = phrasePattern(String.raw`
  add to (?:cart|basket|bag|quote|wish ?list), quick ?(?:view|shop), (?:request|get) a quote, data ?sheet, sku, (?:part|item|model) (?:no|number)
  in den warenkorb, art\.?-?nr, datenblatt, ajouter au panier, fiche technique, añadir al carrito, ficha técnica, in winkelwagen`);

const areCalled = (elements: Element[], hint: RegExp): boolean =>
  elements.some(({ hints }) => hint.test(hints.replace(TAXONOMY_CLASS, '')));

export function isCatalogue(page: Page, { runs, links, isLinked, isPictured }: Area, domain?: Domain): boolean {
  if (!isLinked || !isPictured) return false;
  const most = (test: (run: Run) => boolean): boolean => shareOf(runs.slice(0, MAX_JUDGED), test) > 0.5;
  if (most((run) => textIn(page, run) === '')) return false;
  const urls = links.slice(0, MAX_JUDGED).flatMap((link) => (link && webUrl(link.reference, page.baseUrl)) ?? []);
  const answers = urls.map((url) => (CATEGORY_ADDRESS.test(url) ? 'cleared' : builtInAnswer(readPath(url))));
  if (most((run) => SHOPPING.test(textIn(page, run)))) return true;
  if (shareOf(answers, (answer) => answer === 'cleared') >= 0.5) return false;
  if (most((run) => areCalled(elementsOf(page, run).slice(0, LOOKED_AT.outerBoxes), OTHER_HINT))) return false;

  const around = (run: Run): Element[] => [
    ...lineage(run.anchor.parent, LOOKED_AT.ancestors),
    ...elementsOf(page, run).slice(0, LOOKED_AT.elements),
  ];
  if (shareOf(answers, (answer) => answer === 'product') > 0.5 || most((run) => areCalled(around(run), PRODUCT_HINT)))
    return true;
  return runs.length >= LEAST_TO_DECIDE && SPECIAL_DOMAINS.includes(domain ?? decideDomain(page, runs));
}
