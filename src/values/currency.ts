import type { Page } from '../page/model.js';
import { perPage } from '../page/per-page.js';
import { structuredItems } from '../page/structured-data.js';
import { firstText } from '../page/structured-item.js';
import { dollarsOf } from './dollars.js';

/** Each currency's code, the countries that use it, and the signs that are written for it. */
const CURRENCIES = `
  USD | us | $ US$ U$S $US USD$
  EUR | at be cy de ee es eu fi fr gr hr ie it lt lu lv mt nl pt si sk | € Euro Euros euro euros EURO Eur eur
  GBP | uk gb | £ ￡
  CAD | ca | $ C$ CA$ CAD$ CDN$ Can$ $CA
  AUD | au | $ A$ AU$ AUD$
  NZD | nz | $ NZ$
  SGD | sg | $ S$ SG$
  HKD | hk | $ HK$
  TWD | tw | $ NT$ 元
  MXN | mx | $ MX$ Mex$
  ARS | ar | $ AR$
  CLP | cl | $ CLP$
  COP |    | $ COL$
  UYU | uy | $ $U
  BRL | br | R$
  PEN | pe | S/ S/.
  CHF | ch li | Fr. SFr. sFr. Fr
  SEK | se | kr kr. Kr Kr. :-
  NOK | no | kr kr. Kr Kr.
  DKK | dk | kr kr. Kr Kr.
  ISK | is | kr kr. Kr Kr.
  PLN | pl | zł ZŁ zl
  CZK | cz | Kč
  HUF | hu | Ft
  RON | ro | lei Lei LEI
  BGN | bg | лв лв.
  RSD | rs | din din. дин дин.
  HRK |    | kn Kn
  RUB | ru | ₽ руб руб. р. рублей
  BYN | by | руб руб. р. б.р.
  UAH | ua | ₴ грн грн.
  KZT | kz | ₸ тг
  TRY | tr | ₺ TL
  ILS | il | ₪
  AED | ae | د.إ Dhs
  SAR | sa | ر.س
  QAR | qa |
  KWD | kw | KD
  BHD | bh |
  OMR | om |
  JOD | jo |
  TND | tn |
  EGP | eg | E£
  MAD | ma | Dh DH
  ZAR | za | R
  NGN | ng | ₦
  KES | ke | KSh Ksh
  INR | in | ₹ Rs Rs. ₨
  PKR | pk | Rs Rs. ₨
  LKR | lk | Rs Rs. ₨
  BDT | bd | ৳ Tk
  JPY | jp | ¥ ￥ 円
  CNY | cn | ¥ ￥ 元 RMB
  KRW | kr | ₩ 원
  THB | th | ฿ บาท
  VND | vn | ₫ đ VNĐ
  IDR | id | Rp Rp.
  MYR | my | RM
  PHP | ph | ₱`;

const currenciesBySign = new Map<string, string[]>();
const currencyByCountry = new Map<string | undefined, string>();
for (const row of CURRENCIES.trim().split('\n')) {
  const [[code = ''] = [], countries = [], signs = []] = row.split('|').map((cell) => cell.match(/\S+/g) ?? []);
  for (const country of countries) currencyByCountry.set(country, code);
  for (const sign of [code, ...signs]) currenciesBySign.set(sign, [...(currenciesBySign.get(sign) ?? []), code]);
}

export const CURRENCY_SIGNS: readonly string[] = [...currenciesBySign.keys()];

const ISO_CODES = new Set(Intl.supportedValuesOf('currency'));

/** An ISO 4217 code from a code in any case, or from a sign that only one currency has. */
export function toCurrency(text: string | undefined): string | undefined {
  const code = text?.trim().toUpperCase() ?? '';
  if (ISO_CODES.has(code)) return code;
  const currencies = currenciesBySign.get(text?.trim() ?? '');
  return currencies?.length === 1 ? currencies[0] : undefined;
}

/** They are divided into thousandths, so `1.250` is a small amount. */
export function hasThreeDecimals(currency: string | undefined): boolean {
  return currency !== undefined && ['KWD', 'BHD', 'OMR', 'JOD', 'TND'].includes(currency);
}

const SCRIPT_SETTING = /urrency(?:_?[cC]ode)?["']?\s?[:=]\s?(?:\{"active":)?["']([A-Z]{3})["']/;
const CODE_BESIDE_DOLLARS = /\$ ?[\d.,]{1,12} ?([A-Z]{3})\b|\b([A-Z]{3}) ?\$/;

function countryOfLanguage(language: string | undefined): string | undefined {
  const [, name, region] = /^([a-z]{2})(?:[-_]([a-z]{2}))?$/.exec(language?.toLowerCase() ?? '') ?? [];
  if (region || !name) return region;
  // These are spoken in many countries with as many currencies.
  return ['en', 'es', 'ar'].includes(name) ? undefined : new Intl.Locale(name).maximize().region?.toLowerCase();
}

/** The currencies that a page points to, best clue first. */
export const currencyCluesOf: (page: Page) => string[] = perPage((page) => {
  const offer = structuredItems(page).find((item) => item.properties.has('pricecurrency'));
  const setting = page.scripts.find(({ source }) => SCRIPT_SETTING.test(source));
  const written = CODE_BESIDE_DOLLARS.exec(page.text);
  const url = URL.parse(page.url);
  return [
    toCurrency(offer && firstText(offer, 'pricecurrency')),
    toCurrency(page.meta.get('product:price:currency') ?? page.meta.get('og:price:currency')),
    toCurrency(written?.[1] ?? written?.[2]),
    currencyByCountry.get(url?.hostname.split('.').at(-1)),
    currencyByCountry.get(/^\/[a-z]{2}[-_]([a-z]{2})(?:\/|$)/.exec(url?.pathname.toLowerCase() ?? '')?.[1]),
    toCurrency(SCRIPT_SETTING.exec(setting?.source ?? '')?.[1]),
    currencyByCountry.get(countryOfLanguage(page.language)),
    currencyByCountry.get(countryOfLanguage(page.meta.get('og:locale'))),
  ].filter((currency) => currency !== undefined);
});

/** The currency that a sign stands for. One that several share, such as `$`, needs a page that settles it. */
export function currencyOfSign(sign: string, page?: Page): string | undefined {
  const currencies = currenciesBySign.get(sign) ?? [];
  if (currencies.length === 1) return currencies[0];
  const settled = page && currencyCluesOf(page).find((currency) => currencies.includes(currency));
  return settled ?? (page && sign === '$' ? dollarsOf(page) : undefined);
}
