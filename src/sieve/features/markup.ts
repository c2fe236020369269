import type { Element } from '../../page/model.js';
import { structuredItems } from '../../page/structured-data.js';
import { textLength } from '../../page/tree.js';
import { type Content, type Features, HEADINGS, isLink } from './content.js';
import type { Hint } from './hints.js';

const MAX_LABEL_LENGTH = 50;
const MAX_BULLET_LENGTH = 200;
const PRODUCT_TYPE = /^(product|productgroup|productmodel|individualproduct|car|vehicle|realestatelisting)$/;
const ARTICLE_TYPE = /article|posting$|^(event|recipe|qapage)$/;
const LIST_TYPE = /^(itemlist|collectionpage|searchresultspage|offercatalog)$/;

function isLabelledRow({ tag, children: [label, value] }: Element): boolean {
  return tag === 'tr' && !!label && !!value && textLength(label) > 1 && textLength(label) < MAX_LABEL_LENGTH;
}

/** Counts of the elements that the page's own part is built from. */
export function elementFeatures({ elements, isLinked, hintsOf }: Content, inCard: Uint8Array): Features {
  const n = {
    rows: 0,
    bullets: 0,
    pictures: 0,
    linkedPictures: 0,
    links: 0,
    files: 0,
    headings: 0,
    linkedHeadings: 0,
    fields: 0,
    quantity: 0,
    code: 0,
    times: 0,
    tabs: 0,
  };
  const hints: Record<Hint, number> = {
    frame: 0,
    breadcrumb: 0,
    current: 0,
    detail: 0,
    list: 0,
    post: 0,
    gallery: 0,
    paging: 0,
  };
  let body: Hint[] = [];
  for (const element of elements) {
    const { tag, index, attributes, children } = element;
    if (inCard[index]) continue;
    for (const hint of hintsOf(element)) hints[hint] += 1;
    if (tag === 'body') body = hintsOf(element);
    else if (tag === 'dt' || isLabelledRow(element)) n.rows += 1;
    else if (tag === 'li') n.bullets += Number(textLength(element) < MAX_BULLET_LENGTH && !children.some(isLink));
    else if (tag === 'img') n[isLinked[index] ? 'linkedPictures' : 'pictures'] += 1;
    else if (isLink(element)) n[/\.pdf\b/i.test(attributes.href ?? '') ? 'files' : 'links'] += 1;
    else if (HEADINGS.has(tag)) n[isLinked[index] || children.some(isLink) ? 'linkedHeadings' : 'headings'] += 1;
    else if (tag === 'pre' || tag === 'code') n.code += 1;
    else if (tag === 'time') n.times += 1;
    else if (tag === 'input' || tag === 'select' || tag === 'textarea') {
      if (/qty|quantity/i.test(attributes.name ?? '')) n.quantity += 1;
      else if (attributes.type !== 'hidden') n.fields += 1;
    }
  }
  return {
    'markup.rows': n.rows,
    'markup.bullets': n.bullets,
    'markup.pictures': n.pictures,
    'markup.linkedPictures': n.linkedPictures,
    'markup.links': n.links,
    'markup.files': n.files,
    'markup.headings': n.headings,
    'markup.linkedHeadings': n.linkedHeadings,
    'markup.fields': n.fields,
    'markup.code': n.code,
    'markup.times': n.times,
    'shop.quantityFields': n.quantity,
    'hint.detail': hints.detail,
    'hint.list': hints.list,
    'hint.post': hints.post,
    'hint.gallery': hints.gallery,
    'hint.paging': hints.paging,
    'hint.bodyDetail': body.includes('detail'),
    'hint.bodyList': body.includes('list'),
    'hint.bodyPost': body.includes('post'),
  };
}

/** What the page declares itself to be, in schema.org items and Open Graph. */
export function declaredFeatures({ page }: Content): Features {
  const items = structuredItems(page);
  const countOf = (pattern: RegExp, among = items): number =>
    among.filter(({ types }) => types.some((type) => pattern.test(type))).length;
  const outer = countOf(
    PRODUCT_TYPE,
    items.filter(({ parent }) => !parent || parent.types.some((type) => type.endsWith('page'))),
  );
  const type = page.meta.get('og:type')?.toLowerCase() ?? '';
  const priced = page.meta.has('product:price:amount') || page.meta.has('og:price:amount');
  return {
    'declared.product': Number(outer === 1 || outer === 2) + Number(priced || /product(?!\.group)/.test(type)),
    'declared.list': outer > 2 || countOf(LIST_TYPE) > 0 || type === 'product.group',
    'declared.article': countOf(ARTICLE_TYPE) > 0 || page.meta.has('article:published_time'),
  };
}
