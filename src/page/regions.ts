import type { Element, Region } from './model.js';

const BY_ROLE = new Map<string | undefined, Region>([
  ['banner', 'header'],
  ['navigation', 'navigation'],
  ['menu', 'navigation'],
  ['complementary', 'aside'],
  ['contentinfo', 'footer'],
]);

/** Whole names only: `has-sidebar` wraps the content, and `product-header` is part of it. */
const FRAME_NAME =
  /(?:^| )(?:(?:site|main|global|top)[-_]?)?(?:(header|masthead)|(footer|colophon)|(nav|navbar|navigation|menu)|(sidebar))(?: |$)/;

function insideContent(element: Element | undefined): boolean {
  for (let at = element; at; at = at.parent) {
    if (at.tag === 'main' || at.tag === 'article' || at.tag === 'section') return true;
  }
  return false;
}

function declaredRegion(tag: string, hints: string): Region | undefined {
  if (tag === 'nav') return 'navigation';
  if (tag === 'header' || tag === 'footer' || tag === 'aside') return tag;
  if (hints === '' || (tag !== 'div' && tag !== 'ul' && tag !== 'td' && tag !== 'section')) return undefined;
  const name = FRAME_NAME.exec(hints);
  if (!name) return undefined;
  return name[1] ? 'header' : name[2] ? 'footer' : name[3] ? 'navigation' : 'aside';
}

export function regionOf(tag: string, role: string | undefined, hints: string, parent: Element): Region {
  // An unclosed <header> would otherwise swallow the whole page.
  if (tag === 'main' || role === 'main') return 'content';
  if (parent.region !== 'content') return parent.region;
  const region = BY_ROLE.get(role) ?? declaredRegion(tag, hints) ?? 'content';
  // An article's own header holds its title.
  return (region === 'header' || region === 'footer') && insideContent(parent) ? 'content' : region;
}
