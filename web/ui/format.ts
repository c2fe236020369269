import type { MoneyFragment } from '../api/generated.js';

export const formatNumber = (number: number): string => number.toLocaleString(undefined, { maximumFractionDigits: 3 });

export const formatShare = (share: number): string => share.toLocaleString(undefined, { style: 'percent' });

export const formatTime = (time: string | number): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const counted = (count: number, noun: string): string =>
  `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;

export function formatMoney({ amount, currency, period }: MoneyFragment): string {
  // An import may state a currency that is no ISO code, which Intl refuses.
  const text = /^[A-Z]{3}$/.test(currency ?? '')
    ? amount.toLocaleString(undefined, {
        style: 'currency',
        currency: currency!,
        trailingZeroDisplay: 'stripIfInteger',
      })
    : `${formatNumber(amount)} ${currency ?? ''}`.trim();
  return period ? `${text} a ${period.toLowerCase()}` : text;
}

/** An address as people write it. */
export const shortUrl = (url: string): string => url.replace(/^https?:\/\/(www\.)?|\/$/g, '');

/** Prices are compared only within one unit, such as `EUR` or `GBP/MONTH`. */
export const unitOf = ({ currency, period }: MoneyFragment): string => [currency, period].filter(Boolean).join('/');
