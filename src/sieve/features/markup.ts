import { countIn } from '../../collections.js';
import type { Element } from '../../page/model.js';
import { textLength } from '../../page/tree.js';
import { type Content, type Features, isLink } from './content.js';
import { type Hint, hintsAbout } from './hints.js';
import { HEADINGS } from './main-heading.js';

const ROLES = [
  'rows',
  'bullets',
  'pictures',
  'linkedPictures',
  'links',
  'files',
  'headings',
  'linkedHeadings',
  'fields',
  'code',
  'times',
] as const;

type Role = (typeof ROLES)[number] | 'quantityFields';

const MAX_ROW_LABEL_LENGTH = 50;
const MAX_BULLET_LENGTH = 200;

function isLabelledRow({ children: [label, value] }: Element): boolean {
  return !!label && !!value && textLength(label) > 1 && textLength(label) < MAX_ROW_LABEL_LENGTH;
}

function roleOf(element: Element, isLinked: boolean): Role | undefined {
  const { tag, attributes, children } = element;
  switch (tag) {
    case 'dt':
      return 'rows';
    case 'tr':
      return isLabelledRow(element) ? 'rows' : undefined;
    case 'li':
      return textLength(element) < MAX_BULLET_LENGTH && !children.some(isLink) ? 'bullets' : undefined;
    case 'img':
      return isLinked ? 'linkedPictures' : 'pictures';
    case 'a':
      if (!isLink(element)) return undefined;
      return /\.pdf\b/i.test(attributes.href ?? '') ? 'files' : 'links';
    case 'pre':
    case 'code':
      return 'code';
    case 'time':
      return 'times';
    case 'input':
    case 'select':
    case 'textarea':
      if (/qty|quantity/i.test(attributes.name ?? '')) return 'quantityFields';
      return attributes.type === 'hidden' ? undefined : 'fields';
    default:
      if (!HEADINGS.has(tag)) return undefined;
      return isLinked || children.some(isLink) ? 'linkedHeadings' : 'headings';
  }
}

/** What the page's own part is built from, and what its author calls those things. */
export function markupFeatures({ elements, isLinked }: Content, inCard: Uint8Array): Features {
  const counts = new Map<Role | Hint, number>();
  const countOf = (name: Role | Hint): number => counts.get(name) ?? 0;
  for (const element of elements) {
    if (inCard[element.index]) continue;
    const role = roleOf(element, isLinked[element.index] === 1);
    if (role) countIn(counts, role);
    for (const hint of hintsAbout(element)) countIn(counts, hint);
  }
  const bodyHints = elements.filter(({ tag }) => tag === 'body').flatMap(hintsAbout);
  return {
    ...Object.fromEntries(ROLES.map((role) => [`markup.${role}`, countOf(role)])),
    'shop.quantityFields': countOf('quantityFields'),
    'hint.detail': countOf('detail'),
    'hint.list': countOf('list'),
    'hint.post': countOf('post'),
    'hint.gallery': countOf('gallery'),
    'hint.paging': countOf('paging'),
    'hint.bodyDetail': bodyHints.includes('detail'),
    'hint.bodyList': bodyHints.includes('list'),
    'hint.bodyPost': bodyHints.includes('post'),
  };
}
