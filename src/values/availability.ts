import type { Availability } from '../extract/types.js';
import { phrasePattern } from './phrase-patterns.js';

/** Out of stock comes first, because its phrases hold the others: "not in stock". */
const PHRASES: [Availability, RegExp][] = [
  [
    'OUT_OF_STOCK',
    phrasePattern(String.raw`
      out[ _-]?of[ _-]?stock, sold[ _]?out, ^oos$, ^(?:now )?sold!?$, discontinued, no stock, not in stock, unavailable
      (?:not|no longer) (?:currently )?available, ^let agreed$
      ausverkauft, vergriffen, nicht (?:mehr )?(?:verfügbar|lieferbar|vorrätig|auf lager), ^verkauft$
      rupture de stock, épuisée?, indisponible, (?:non|plus) disponible, ^vendu$
      agotad[oa], sin (?:stock|existencias), fuera de stock, no disponible, ^vendido$
      esgotad[oa], indisponível, (?:sem|fora de) (?:estoque|stock), esaurit[oa], non (?:più )?disponibile
      uitverkocht, niet (?:meer )?(?:op voorraad|leverbaar|beschikbaar), slutsåld, slut i lager, ej i lager, udsolgt, utsolgt
      ikke på lager, loppuunmyyty, ei varastossa, läbi müüdud, niedostępny, brak (?:w magazynie|towaru|na stanie), wyprzedane
      vyprodáno, vypredané, není skladem, nie je skladom, nedostupn[éý], elfogyott, nincs (?:készleten|raktáron)
      stoc epuizat, indisponibil, rasprodano, tükendi, stokta yok, εξαντλήθηκε, μη διαθέσιμο
      нет в наличии, немає в наявності, распродано, неналичен, אזל מהמלאי, (?:אינו|לא|חסר) במלאי, غير متوفر, نفذت الكمية
      在庫切れ, 在庫なし, 売り切れ, 品切れ, 缺货, 缺貨, 售罄, 售完, 품절, hết hàng, stok habis`),
  ],
  [
    'PRE_ORDER',
    phrasePattern(String.raw`
      pre[ _-]?(?:order|sale)(?:able)?, back[ _-]?order(?:ed)?, vorbestell\w+, précommande, pre-?venta, pré-venda, preordine
      przedsprzedaż, předobjednávka, предзаказ, 予約受付中, 预售`),
  ],
  [
    'IN_STOCK',
    phrasePattern(String.raw`
      in[ _-]?stock, limitedavailability, instoreonly, onlineonly, madetoorder, ^available(?: now)?$, ready to ship, only (?:\d+|a few) left, low stock
      auf lager, lieferbar, vorrätig, sofort verfügbar, en stock, ^disponible$, en existencias?, em (?:estoque|stock), ^disponível$
      ^disponibile$, disponibilità immediata, op voorraad, i lager, på lager, varastossa, laos, w magazynie, ^dostępny$
      skladem, skladom, raktáron, készleten, [iî]n stoc, na zalihi, stokta, в наличии, в наявності, במלאי, 在庫あり, 有货, còn hàng`),
  ],
];

/** From a schema.org term, an Open Graph value, or a shop's own words. */
export function toAvailability(text: string): Availability | undefined {
  return PHRASES.find(([, pattern]) => pattern.test(text))?.[0];
}
