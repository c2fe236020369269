import type { Page } from '../../../page/model.js';
import { currencyCluesOf } from '../../../values/currency.js';
import type { PricePeriod } from '../../types.js';
import type { ProductArea } from '../area/product-area.js';
import type { Declared } from '../declared/read-declared.js';
import { CONFIDENCE, type Found, inMarkup } from '../found.js';
import { chanceOfNone, totalProbability } from '../ranker.js';
import { areAdjacent, isFormer, isPlain, priceCandidates, type Shown } from './candidates.js';
import { priceRanker } from './ranker.js';

export interface FoundPrices {
  price?: Found<number>;
  regularPrice?: Found<number>;
  currency?: Found<string>;
  period?: Found<PricePeriod>;
}

/** For a price with no sign and no currency of its own. */
function siteCurrency(page: Page): Found<string> | undefined {
  const [value] = currencyCluesOf(page);
  return value === undefined ? undefined : { value, method: 'site', text: value, confidence: CONFIDENCE.inferred };
}

export async function readPrice(area: ProductArea, { offers, selected }: Declared): Promise<FoundPrices> {
  const { page } = area;
  const ranked = await priceRanker.rank(priceCandidates(area, selected?.price ? [selected] : offers));
  const top = ranked[0]?.candidate;
  if (!top) return {};
  const chanceOf = (amount: number): number => totalProbability(ranked, (candidate) => candidate.amount === amount);
  // The markup shows the default variant until a script has run.
  const asked = selected?.price?.value;
  const isCurrent = asked !== undefined && !top.all.some((price) => price.amount === asked && isFormer(price));
  const amount = isCurrent ? asked : top.amount;
  if (!isCurrent && chanceOf(amount) < chanceOfNone(ranked)) return {};

  const same = ranked.map(({ candidate }) => candidate).filter((candidate) => candidate.amount === amount);
  const shown = same.flatMap((candidate) => candidate.shown ?? []);
  const offer = same[0]?.offer;
  const confidence = isCurrent ? CONFIDENCE.declared : chanceOf(amount);
  const from = <T>(price: Shown | undefined, value: T | undefined): Found<T> | undefined =>
    price && value !== undefined
      ? inMarkup(value, page.text.slice(price.start, price.end), price.element, confidence)
      : undefined;

  const declaredFormer = (offer?.regularPrice?.value ?? 0) > amount ? offer?.regularPrice : undefined;
  const former = top.all.find(
    (price) =>
      isFormer(price) &&
      isPlain(price) &&
      !price.unseen &&
      price.amount > amount &&
      shown.some((own) => areAdjacent(own, price)),
  );
  const signed = shown.find(({ bare }) => !bare);
  const [best] = shown;
  return {
    price: offer?.price ? { ...offer.price, confidence } : from(best, amount),
    regularPrice: from(former, former?.amount) ?? declaredFormer,
    currency: from(signed, signed?.currency) ?? offer?.currency ?? (signed ? undefined : siteCurrency(page)),
    period: from(best, best?.period ?? (best?.monthlyRent ? 'MONTH' : undefined)) ?? offer?.period,
  };
}
