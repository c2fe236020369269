import { labelPattern } from '../labelled-values.js';

const NUMBER = String.raw`[ .-]{0,2}(?:number|nummer|numero|num|no|nr|n[°º]|#|code|id)`;

export const SKU_LABEL: RegExp = labelPattern(String.raw`
  (?:product |item )?sku(?:${NUMBER})?, (?:(?!manufacturer)\w+ )?item${NUMBER}, (?:product|article|art|stock|catalog(?:ue)?|cat|order|style|ad|lot ref)${NUMBER}
  (?:artikel|bestell|best|produkt|objekt|vare|tuote)${NUMBER}, (?:our |product |property |stock |nr )?r[eé]f(?:[eé]rence|er[eê]ncia|erenz)?(?:${NUMBER}| produ[ict]+o?)?
  code (?:produit|article), numéro (?:d.article|de l.objet)(?: \w+)?, c[oó]d(?:igo|ice|\.)?(?: d[eo]l?)? (?:produ[cs]?t?o?|art[ií]c[ou]lo|prodotto)
  numero (?:articolo|oggetto)(?: \w+)?, n[uú]mero de art[ií]culo(?: de \w+)?, id produ\w+, k[oó]d (?:produktu|zboží|tovaru), n(?:ume)?r katalogowy, indeks
  (?:katalogové|objednací) číslo, cikkszám, tootekood, tuotekoodi, (?:produkta|preces) kods, prekės kodas, šifra(?: proizvoda)?, (?:ürün|stok) kodu
  κωδικός(?: προϊόντος)?, артикул, арт, код товар[ау], קוד מוצר, מק["״]ט, رمز المنتج, 商品(?:番号|コード|编号|編號), 品番, 货号, 상품(?:번호|코드), mã sản phẩm
  (?:code|c[oó]d(?:igo|ice)?|k[oó]d|код|item)(?= ?[:#.])`);

export const MPN_LABEL: RegExp = labelPattern(String.raw`
  mpn, (?:manufacturer|mf[rg])(?:.?s)?\.?(?: part| item| product)?${NUMBER}, (?:part|model)${NUMBER}, p\/n
  hersteller-?(?:artikel|teile)?${NUMBER}, modell${NUMBER}, r[eé]f(?:[eé]rence|erencia|\.)? (?:du |del )?(?:fabricante?|constructeur)
  codice produttore, kod producenta, kód výrobce, 型番`);

export const GTIN_LABEL: RegExp = labelPattern(String.raw`
  (?:code |c[oó]d(?:igo|ice) |kod )?(?:ean|gtin|upc|isbn|jan)(?:[ -]?1[234](?!\d))?(?: ?\/ ?(?:ean|gtin|upc))?(?:${NUMBER})?
  bar ?code, code[ -]barres?, código de barras, штрих-?код`);
