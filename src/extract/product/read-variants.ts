import { withoutUndefined } from '../../collections.js';
import type { Element, Page } from '../../page/model.js';
import { itemsOf } from '../../page/structured-item.js';
import { textOf } from '../../page/tree.js';
import { toAvailability } from '../../values/availability.js';
import { toSpec } from '../../values/spec.js';
import type { Spec, Variant } from '../types.js';
import { lineAt } from './area/lines.js';
import type { ProductArea } from './area/product-area.js';
import type { DeclaredOffer } from './declared/offers.js';
import type { Declared } from './declared/read-declared.js';
import { declaredValue, oneLine } from './declared/values.js';
import { CONFIDENCE, type Found, inMarkup } from './found.js';

const TRAITS = ['Color', 'Size', 'Material', 'Pattern'];
const MAX_CHOICES = 100;
const LINES_BELOW_NAME = 80;
const MAX_LABEL_CHARS = 30;
/** What shop systems name the menu that picks a variant. */
const VARIANT_MENU = /attribut|varia[nt]|option|^group|size|colou?r|gr(?:ö|oe)(?:ß|ss)e|farbe|taille|couleur|talla/i;
const NOT_A_VARIANT_MENU = /qty|qt[eé]|quantit|menge|sort|country|payment|leas|credit|warrant|deliver|shipping/i;
const PROMPT =
  /^\W*$|^\W*(?:please|choose|select|pick|bitte|choisi|sélection|elige|selecci?on|scegli|kies|wybierz|выбер)|wählen/i;

function traitsOf(page: Page, { items }: DeclaredOffer): Spec[] {
  const products = items.flatMap((item) => [item, ...itemsOf(item, 'itemoffered')]);
  const named = TRAITS.map((trait) => [trait, declaredValue(products, [trait.toLowerCase()], oneLine)?.value]);
  const listed = products
    .flatMap((item) => itemsOf(item, 'additionalproperty'))
    .map((property) => ['name', 'value'].map((name) => declaredValue([property], [name], oneLine)?.value));
  return [...named, ...listed].flatMap(([label, text]) => (label && text ? [toSpec(label, text, page.language)] : []));
}

function declaredVariants(page: Page, offers: DeclaredOffer[]): Found<Variant[]> | undefined {
  const variants = new Map<string, Variant>();
  const gtins = offers.map(({ gtin }) => gtin?.value);
  for (const offer of offers.length > 1 ? offers : []) {
    const specs = traitsOf(page, offer);
    const name = declaredValue(
      [...offer.items, ...offer.items.flatMap((item) => itemsOf(item, 'itemoffered'))],
      ['name'],
      oneLine,
    )?.value;
    const [sku, gtin] = [offer.sku?.value, offer.gtin?.value];
    // Several sellers' offers of one thing are not variants.
    const key = JSON.stringify([name, sku, gtin, specs]);
    if (variants.has(key)) continue;
    variants.set(key, {
      name,
      sku,
      gtin: gtins.indexOf(gtin) === gtins.lastIndexOf(gtin) ? gtin : undefined,
      price: offer.price?.value,
      currency: offer.currency?.value,
      availability: offer.availability?.value,
      specs: specs.length > 0 ? specs : undefined,
    });
  }
  const item = offers[0]?.items[0];
  if (!item || variants.size < 2) return undefined;
  const value = [...variants.values()].map(withoutUndefined);
  const text = value.map(({ name, sku }) => name ?? sku).join(', ');
  return { value, method: item.syntax, text, element: item.element, confidence: CONFIDENCE.declared };
}

function choicesOf(page: Page, menu: Element): Variant[] {
  const label = lineAt(page, menu.textStart - 1)?.text.replace(/[\s:*]+$/, '') ?? '';
  const isLabel = label !== '' && label.length <= MAX_LABEL_CHARS && !/\d/.test(label);
  return menu.children
    .filter(({ tag, attributes }) => tag === 'option' && attributes.value !== '')
    .slice(0, MAX_CHOICES)
    .map((option) => textOf(page, option))
    .filter((text) => !PROMPT.test(text))
    .map((text) => {
      const name = text.split(/ [-–] | \(/, 1)[0] ?? text;
      const specs = isLabel ? [toSpec(label, name, page.language)] : undefined;
      return withoutUndefined({ name, availability: toAvailability(text), specs });
    });
}

/** Each choice of each menu. Which combinations exist, the markup does not say. */
function shownVariants(area: ProductArea): Found<Variant[]> | undefined {
  const menus = area.page.elements.filter((element) => {
    if (element.tag !== 'select' || !area.owns(element)) return false;
    const below = area.linesBelowName(element.textStart);
    const name = `${element.attributes.name ?? ''} ${element.hints}`;
    return below >= 0 && below <= LINES_BELOW_NAME && VARIANT_MENU.test(name) && !NOT_A_VARIANT_MENU.test(name);
  });
  const choices = new Map(menus.flatMap((menu) => choicesOf(area.page, menu)).map((choice) => [choice.name, choice]));
  if (!menus[0] || choices.size < 2) return undefined;
  return inMarkup([...choices.values()], [...choices.keys()].join(', '), menus[0], CONFIDENCE.inferred);
}

export function readVariants(
  area: ProductArea,
  { offers }: Declared,
  isForSale: boolean,
): Found<Variant[]> | undefined {
  return declaredVariants(area.page, offers) ?? (isForSale ? shownVariants(area) : undefined);
}
