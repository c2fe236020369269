import type { Element, Page } from '../../page/model.js';
import { itemsOf, literalsOf } from '../../page/structured-item.js';
import { closest } from '../../page/tree.js';
import { siteOf, webUrl } from '../../values/url.js';
import { isHomePage } from './page-roles.js';
import { ownerItem } from './owner-item.js';

export interface Logo {
  url?: string;
  /** The picture's alternative text. */
  caption?: string;
}

const LOGO = /logo|navbar-brand/i;
const OTHERS_LOGO = /partner|client|customer|sponsor|payment|brands|cookie|award|certif|social|flag/i;
/** The logo is among the first pictures, even after a large menu. */
const MOST_PICTURES = 60;
const LEAST_SCORE = 3;

function sourceOf(page: Page, { attributes }: Element): string | undefined {
  const reference = attributes['data-src'] ?? attributes['data-lazy-src'] ?? attributes.src;
  return reference ? webUrl(reference, page.baseUrl) : undefined;
}

function logoPicture(page: Page): Element | undefined {
  const site = siteOf(page.url);
  function leadsHome({ attributes: { href } }: Element): boolean {
    const url = href && !href.startsWith('#') && webUrl(href, page.baseUrl);
    return url ? siteOf(url) === site && isHomePage(url) : href === '#';
  }
  const scored = page.elements
    .filter(({ tag }) => tag === 'img')
    .slice(0, MOST_PICTURES)
    .map((picture, rank) => {
      const { parent, attributes, region } = picture;
      const names = [
        picture.hints,
        attributes.alt,
        sourceOf(page, picture)?.split('/').at(-1),
        parent?.hints,
        parent?.parent?.hints,
      ].join(' ');
      const link = closest(picture, ({ tag }) => tag === 'a');
      const place = Number(rank === 0) + Number(region === 'header' || region === 'navigation');
      const target = !link ? 0 : leadsHome(link) ? 2 : -1;
      return { picture, score: OTHERS_LOGO.test(names) ? 0 : 2 * Number(LOGO.test(names)) + target + place };
    });
  return scored.filter(({ score }) => score >= LEAST_SCORE).sort((a, b) => b.score - a.score)[0]?.picture;
}

export function findLogo(page: Page): Logo {
  const owner = ownerItem(page);
  const declared =
    owner && [...literalsOf(owner, 'logo'), ...itemsOf(owner, 'logo').flatMap((image) => literalsOf(image, 'url'))][0];
  const picture = logoPicture(page);
  return {
    url: (declared && webUrl(declared.text, page.baseUrl)) ?? (picture && sourceOf(page, picture)),
    caption: picture?.attributes.alt || picture?.attributes.title,
  };
}
