import type { Page } from '../../../page/model.js';
import { anyPhrase } from '../../../values/phrase-patterns.js';
import type { ShownPrice } from '../../../values/price.js';
import { hintsOf, wrappersOf } from '../area/lines.js';

/** What the words and markup around a price say that it is. */
export interface PriceRoles {
  struck: boolean;
  former: boolean;
  current: boolean;
  /** Called a price, by a label or a class. */
  named: boolean;
  /** A saving, a fee, an instalment, a threshold or a bundle. */
  extra: boolean;
  /** `4 packs for $22` */
  multiBuy: boolean;
  perUnit: boolean;
  net: boolean;
  /** Labelled as a rent, in a country where rents are monthly. */
  monthlyRent: boolean;
}

const LABEL_CHARS = 40;
const MAX_WRAPPER_CHARS = 60;

/** A label that ends at most `gap` characters before the price. */
const before = (list: string, gap: number): RegExp =>
  new RegExp(`(?<![a-zà-žа-я])${anyPhrase(list)}(?![a-zà-žа-я])[^\\d\\n]{0,${gap}}\\n?$`, 'i');
const after = (list: string): RegExp => new RegExp(`^[ (*]{0,3}${anyPhrase(list)}(?![a-zà-žа-я])`, 'i');

const FORMER_LABEL = before(
  String.raw`was, r\.?r\.?p, m?srp, (?:list|retail|original|old|previous|lowest|days? best) price, originally, compare at, valued? at, value, worth, starting bid, starting price
  statt, uvp, vorher, bisher, avant, prix conseillé, antes, pvp?r, prima, listino, adviesprijs, van, ord, før, było, původně, 原[价價], 定価`,
  8,
);
const CURRENT_LABEL = before(
  String.raw`now, only, (?:sale|our|your|special|current|asking|cash) price, current bid, jetzt, nur, maintenant, ahora, por, ora, nu, teraz`,
  3,
);
const PRICE_LABEL = before(
  String.raw`price, rent, \w*preis, \w*miete, prix, loyer, precio, prezzo, preço, \w*prijs, pris, hinta, cena, ár, preț, fiyatı?, цена, 価格, 价格, 售價`,
  12,
);
const RENT_LABEL = before(
  '(?:netto)?(?:kalt|warm)?miete, loyer, alquiler, affitto, huur(?:prijs)?, czynsz, hyra, aluguel',
  12,
);
const EXTRA_LABEL = before(
  String.raw`sav(?:e|ings?), discount, shipping, delivery, postage, over, above, under, up to, spend, deposit, fees?, (?:road )?tax, total
  subtotal, payable, credit, (?:re)?payments?(?: of)?, instal+ments?(?: of)?, as low as, estimate, members?, add, used, b-stock, refurbished, \d+ ?x(?: de)?
  spar(?:en|st)(?: sie| du)?, ersparnis, rabatt, versand\w*, kaution, nebenkosten, économi\w+, livraison, dont, charges
  ahorr\w+, envío, cuotas(?: de)?, economize, poupe, frete, risparmi\w*, spedizione, sconto, bespaar, verzend\w+, dostawa, скидка, экономия, доставка, משלוח, 送料`,
  14,
);
const MULTI_BUY_LABEL = before(String.raw`\d+ (?:\S+ )?(?:for|für|pour|voor|för)`, 1);
const EXTRA_SUFFIX = after(
  String.raw`off, discount, savings?, shipping, delivery, postage, deposit, cashback, gift, voucher, credit, or more, and (?:up|over), in total, billion, bn, mrd, saved
  rabatt, gespart, versand\w*, gutschein, de (?:remise|réduction|descuento|desconto), di sconto, korting, 적립\S*`,
);
const UNIT_SUFFIX = after(
  String.raw`(?:\/|per|pro|par|le|je) ?(?:\d+ ?)?(?:k?g|[mc]?l|lit\w+|(?:fl\.? ?)?oz|lb|m[²2]?|sq\.? ?\w+|count|serving|meal|wash|кг)`,
);
const NET = String.raw`ex(?:cl?|cluding)?\.? ?(?:vat|tax|gst|btw|moms), (?:\+|plus) ?(?:vat|iva), net(?:to)?, (?:zzgl|exkl|ohne)\.? (?:\d+ ?% )?(?:mwst|ust|moms)
  ht, sin iva, iva escl\w*, bez dph, без ндс`;
const [NET_LABEL, NET_SUFFIX] = [before(NET, 3), after(NET)];

const STRUCK_TAGS = new Set(['s', 'del', 'strike']);
const STRUCK_HINT = /strike|line-?through|crossed|barr[eé]|tachado|streich/;
const FORMER_HINT =
  /(?<![a-z])(?:old|was|list|rrp|uvp|msrp|compare|before|previous|original|retail)(?![a-oq-z])|price(?:old|was)|non-sale/;
const CURRENT_HINT =
  /(?<![a-z])(?:sale|special|final|current|now|new|actual|our|main|offer|reduced|discounted)(?![a-oq-z])/;
export const PRICE_HINT = /pri[cxj]|preis|prec[io]|prezzo|cena|prc/;
const EXTRA_HINT =
  /saving|save|shipping|delivery|financ|instal|monthly|klarna|afterpay|total|deposit|warranty|add-?on|bundle/;
const UNIT_HINT = /(?:unit|base|grund)[-_]?pr|per[-_]?unit/;
const NET_HINT = /ex(?:cl|cluding)?[-_]?(?:vat|tax)|without[-_]?(?:vat|tax)|netto/;

/** The words since the previous price label this one, and those up to the next qualify it. */
export function rolesOf(page: Page, price: ShownPrice, previousEnd: number): PriceRoles {
  const lead = page.text.slice(Math.max(previousEnd, price.start - LABEL_CHARS), price.start);
  const label =
    previousEnd === price.start - lead.length && NET_SUFFIX.test(lead) ? lead.replace(NET_SUFFIX, '') : lead;
  const suffix = page.text.slice(price.end, price.end + LABEL_CHARS);
  const wrappers = wrappersOf(price.element, MAX_WRAPPER_CHARS);
  const hints = hintsOf(wrappers);
  // A class on a box around two prices does not say which of them it means.
  const ownHints = hintsOf(
    wrappers.filter(({ textStart, textEnd }) => textEnd - textStart < 2 * (price.end - price.start)),
  );
  const isStruck = wrappers.some(
    ({ tag, attributes, layout }) =>
      STRUCK_TAGS.has(tag) || layout?.isStruck || attributes.style?.includes('line-through'),
  );
  const current = CURRENT_LABEL.test(label);
  const isAdded = /(?:\+ ?|(?:^|\s)[-−])$/.test(label);
  const extra =
    (EXTRA_LABEL.test(label) && !current) || isAdded || EXTRA_SUFFIX.test(suffix) || EXTRA_HINT.test(ownHints);
  return {
    struck: isStruck || STRUCK_HINT.test(ownHints),
    former: FORMER_LABEL.test(label) || FORMER_HINT.test(ownHints),
    current: current || CURRENT_HINT.test(ownHints),
    named: !extra && (PRICE_LABEL.test(label) || PRICE_HINT.test(hints)),
    extra,
    multiBuy: MULTI_BUY_LABEL.test(label),
    perUnit: UNIT_SUFFIX.test(suffix) || UNIT_HINT.test(ownHints),
    net: NET_SUFFIX.test(suffix) || NET_LABEL.test(label) || NET_HINT.test(ownHints),
    monthlyRent: RENT_LABEL.test(label),
  };
}
