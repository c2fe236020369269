import { remembering } from '../../collections.js';
import type { Element } from '../../page/model.js';

/** What authors call things in classes and ids. They write these in English, whatever the page's language. */
const HINT_PATTERNS = {
  frame:
    /cookie|consent|gdpr|newsletter|mini-?cart|cart-?drawer|mega-?menu|offcanvas|(?:^| )(?:modal|(?:sub|top|mobile|side|left)[-_]?(?:menu|nav)\w*|footer[\w-]*)(?: |$)/,
  breadcrumb: /bread-?crumb|brotkrum|ariane|rootline|pathway/,
  current: /active|current|selected/,
  detail:
    /single[-_]prod|pro[-_]?(?:detail|show)|(?:produ[cki]?t[eo]?|prodotto|urun|item|vehicle|property|car)s?[-_]{0,2}(?:deta[ily]|single|page|view|main|desc|gallery|spec|tab|summary|feature|attribut|meta)|pdp|template-product|page-product/,
  list: /(?:produ[cki]?t[eo]?|prodotti|item|vehicle|property|search)s?[-_]{0,2}(?:list|grid|result|overview|archive)|category[-_](?:page|view|desc|title)|tax-product|template-collection|post-type-archive|sort-?by|facet/,
  post: /single-post|blog|news(?!l)|post[-_](?:date|meta|author)|author|byline|comment|article[-_]/,
  gallery: /gallery|zoom|lightbox|fancybox|thumbs|prettyphoto/,
  paging: /paginat|pager|paging|page-numbers/,
};

export type Hint = keyof typeof HINT_PATTERNS;

const HINTS = Object.entries(HINT_PATTERNS) as [Hint, RegExp][];
const ANY_HINT = new RegExp(HINTS.map(([, { source }]) => source).join('|'));

/** A site repeats its classes many times, so each spelling is read once. */
const hintsIn = remembering((names) =>
  ANY_HINT.test(names) ? HINTS.filter(([, pattern]) => pattern.test(names)).map(([hint]) => hint) : [],
);

export const hintsAbout = ({ hints }: Element): readonly Hint[] => hintsIn(hints);
