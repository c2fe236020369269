import type { Element, Page } from './model.js';
import { addValue, type Item, localName } from './structured-item.js';
import { contains, linesOf } from './tree.js';

function terms(list: string | undefined): string[] {
  return list?.split(/\s+/).filter(Boolean).map(localName) ?? [];
}

function valueOf(page: Page, element: Element): string {
  const { content, href, src, resource, datetime, value } = element.attributes;
  return (content ?? href ?? src ?? resource ?? datetime ?? value ?? linesOf(page, element)).trim();
}

/** Microdata and RDFa Lite, which differ only in the names of their attributes. */
export function markupItems(page: Page): Item[] {
  const items: Item[] = [];
  let scope: Item | undefined;
  for (const element of page.elements) {
    const { itemscope, itemtype, itemprop, typeof: rdfaType, property } = element.attributes;
    const opensItem = itemscope !== undefined || itemtype !== undefined || rdfaType !== undefined;
    if (!opensItem && itemprop === undefined && property === undefined) continue;

    while (scope && !contains(scope.element, element)) scope = scope.parent;
    const owner = scope;
    if (opensItem) {
      const syntax = rdfaType === undefined ? 'microdata' : 'rdfa';
      scope = { syntax, types: terms(itemtype ?? rdfaType), properties: new Map(), parent: owner, element };
      items.push(scope);
    }
    if (!owner) continue;
    for (const name of terms(owner.syntax === 'rdfa' ? property : itemprop)) {
      // `<a itemprop="name" href=…>` means its text, whatever the standard says.
      const text = name === 'name' && element.tag === 'a' ? linesOf(page, element) : valueOf(page, element);
      if (opensItem && scope) addValue(owner, name, scope);
      else if (text) addValue(owner, name, { text, element });
    }
  }
  return items;
}
