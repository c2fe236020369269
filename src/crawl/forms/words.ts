// What forms call things. The lists are matched against `plainWords`, so they have no capitals and no accents.
import { phrasePattern } from '../../values/phrase-patterns.js';
import { foldedWords } from '../../values/words.js';

/** `maxPrice_2` gives `max price 2`. */
export function plainWords(...texts: (string | undefined)[]): string {
  return foldedWords(texts.join(' ').replace(/([a-z])([A-Z])/g, '$1 $2')).join(' ');
}

export const SALE = phrasePattern(String.raw`(?:for|re|search)?sales?, buy(?:ing)?, purchase, kauf(?:en)?, verkauf
  ventes?, vendre, achat, acheter, vend[ae], venta, comprar?, vendita, acquist\w+, koop, kopen, sprzedaz, kupno, kopa, salu, salg`);
export const RENT =
  phrasePattern(String.raw`(?:for|search)?rent(?:als?|ing)?, to ?let, ^let$, (?:search)?lettings?, lease
  mieten?, vermietung, louer, (?:^|ou |et |en |vente )locations?$, alquiler, alquilar, affitt\w+, arrendar, arrendamento, alug\w+, huur, huren, wynajem, hyra, leje`);
/** Options such as "Include sold" and "Rent: low to high" choose no deal. */
export const NO_DEAL = phrasePattern('sold, agreed, include, asc, desc, low, high, sell');

/** What the fields of a search for stock ask about. Many names run words together, so these match inside words too. */
export const CRITERIA: RegExp[] = [
  /price|budget|pcm|preis|prix|prezzo|precio|preco|prijs|cena|pris/,
  /bed|rooms|zimmer|pieces|chambres|locali|camere|habitacion|dormitorio|quartos|kamers|pokoi/,
  /prop\w* ?type|body|objekt ?(?:art|typ)|immobilien ?(?:art|typ)|type (?:de )?bien|tipologia|woning ?type|carross|karosserie/,
  /locat|town|city|area|region|post ?code|zip|\bort\b|plz|stadt|ville|comune|ciudad|zona|plaats|miasto/,
  /\bmakes?\b|manufacturer|marque|\bmarke\b|marca|\bmerk\b|marka|hersteller/,
  /model/,
  /mileage|kilomet|laufleistung/,
  /fuel|kraftstoff|carbura|combustible|brandstof|transmission|gearbox|getriebe/,
  /surface|superficie|flache|oppervlak/,
];

/** Fields that arrange results, and find none. */
export const ARRANGING = /sort|order|per ?page|limit/;
/** The names of a keyword box. */
export const KEYWORDS = /^(?:[qsk]|query|keywords?|search(?:_?(?:term|text|word|query))?|term|suche|suchbegriff)$/i;

export const SEARCHING =
  /search|find|result|such|finden|treffer|cherch|trouver|cerca|busca|busqueda|pesquis|zoek|szukaj|\bso[gk]\b/;
export const STOCK =
  /propert(?:y|ies)|estate|\bhomes\b|\bcars\b|vehicles|stock|inventory|showroom|immobili|fahrzeug|gebrauchtwagen|\bbiens\b|annonces|vehicules|occasion|inmuebles|viviendas|imoveis|aanbod|woningen/;

/** Fields that ask about the visitor. */
export const PERSONAL =
  /mail|phone|telefo|\btel\b|mobile|password|(?:^|first|last|sur|full|your|user|vor|nach) ?name\b|\b(?:pre)?nom\b|nombre$|message|nachricht|captcha|recipient|registration|\bvrm\b|\breg\b|deposit|quantity|\bqty\b/;
/** What a form may be for, other than finding stock. */
export const OTHER_PURPOSE =
  /valu(?:ation|e (?:my|your))|apprais|worth|bewert|estim|valuta|tasacion|waarde|\bsell\b|exchange|news ?letter|subscri|alert|suchauftrag|log ?in|sign ?(?:in|up)|regist|contact|kontakt|enquir|inquir|anfrage|call ?back|\bcart\b|basket|check ?out|warenkorb|panier|calculat|rechner|simulat|mortgage|financ|quote|\bbook(?:ing)?\b|reserv|viewing|test ?drive|\bsave\b|delete|compare/;
/** A search for the nearest shop also asks for a town. */
export const LOCATOR = /locator|\b(?:branch|dealer|store|office|agent|stockist|filiale|job)[en]?s?\b/;
