// A catalogue without prices is built like a list of categories, articles or people. Only names and addresses tell.
import { type Domain, SPECIAL_DOMAINS } from '../../../domains/definitions.js';
import type { Page } from '../../../page/model.js';
import { builtInAnswer, readPath } from '../../../sieve/path-segments.js';
import { webUrl } from '../../../values/url.js';
import { decideDomain } from '../decide-domain.js';
import { elementsOf, type Run, shareOf } from '../run.js';
import type { Area } from './data-areas.js';

const MAX_JUDGED = 6;
const LEAST_TO_DECIDE = 3;
const PRODUCT_HINT = /(?<![a-z])(?:produ[ck]t|produit|prodott|artikel|sku|vehicle|property)/;
const OTHER_HINT =
  /(?<![a-z])(?:categor|kategor|collection-(?:card|item|list)|sub-?cat|brand-(?:card|item|list)|blog|news|teaser-post|type-post|author|team|member|staff|recipe)/;
const CATEGORY_ADDRESS =
  /\/(?:c|(?:product-)?categor(?:y|ies|ie|ia)|kategorie|collections?|brands?|tags?)\/(?!.*\/(?:p|products?)\/)/i;

export function isCatalogue(page: Page, { runs, links, isLinked, isPictured }: Area, domain?: Domain): boolean {
  if (!isLinked || !isPictured) return false;
  const urls = links.slice(0, MAX_JUDGED).flatMap((link) => (link && webUrl(link.reference, page.baseUrl)) ?? []);
  const answers = urls.map((url) => (CATEGORY_ADDRESS.test(url) ? 'cleared' : builtInAnswer(readPath(url))));
  const areCalled = (hint: RegExp): boolean =>
    shareOf(runs.slice(0, MAX_JUDGED), (run: Run) =>
      elementsOf(page, run)
        .slice(0, 4)
        .some(({ hints }) => hint.test(hints.replace(/\S*(?:_cat|category|tag)-\S+/g, ''))),
    ) > 0.5;
  if (shareOf(answers, (answer) => answer === 'cleared') >= 0.5 || areCalled(OTHER_HINT)) return false;
  const isNamedSo = shareOf(answers, (answer) => answer === 'product') > 0.5 || areCalled(PRODUCT_HINT);
  return isNamedSo || (runs.length >= LEAST_TO_DECIDE && SPECIAL_DOMAINS.includes(domain ?? decideDomain(page, runs)));
}
