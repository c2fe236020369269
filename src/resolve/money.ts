import type { Offer } from './types.js';

export function moneyOf({
  price,
  currency,
  period,
}: Offer): ({ amount: number } & Pick<Offer, 'currency' | 'period'>) | undefined {
  return price === undefined ? undefined : { amount: price, currency, period };
}
