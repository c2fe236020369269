import { captionPattern, phrasePattern } from '../../values/phrase-patterns.js';

/** Opens a product's description. */
export const DESCRIPTION_CAPTION: RegExp = captionPattern(String.raw`
  (?:product |item |full |vehicle |property |general )?(?:description|overview|details|information|info|summary)
  about(?: (?:this|the) \w+)?, the details, introduction
  (?:produkt|artikel|objekt|fahrzeug|kurz)?-?beschreibung, produktinformation(?:en)?, produktdetails, überblick, übersicht
  descriptif, description (?:du produit|détaillée), présentation, descripci[oó]n(?: del producto| general)?
  descrizione(?: del prodotto| prodotto)?, descrição(?: do produto)?, sinopse, (?:product)?(?:om|be)schrijving
  (?:produkt)?beskriv(?:ning|else), (?:tuote)?kuvaus, kirjeldus, (?:produkta )?apraksts, aprašymas, p?opis(?: produktu| proizvoda)?
  o produkcie, (?:termék)?leírás, descriere, (?:ürün )?açıklama(?:sı)?, περιγραφή, описание(?: товара)?, опис
  תיאור(?: המוצר)?, (?:ال)?وصف(?: المنتج)?, 商品説明, 製品概要, 概要, [产產商]品(?:介[绍紹]|描述|简介), 상품 ?설명, mô tả`);

/** Opens a part of a product page that is neither its name nor its description. */
export const OTHER_CAPTION: RegExp = captionPattern(String.raw`
  (?:technical |product |tech )?(?:specifications?|specs?|data), (?:additional|more) information, dimensions, downloads?
  documents?, documentation, videos?, gallery, faqs?, reviews?, accessories, ingredients, size (?:guide|chart), share
  (?:shipping|delivery|returns?|warranty|payment)(?: (?:&|and) \w+| info\w*| policy)?, contact(?: us)?, enquir[ey], search
  technische (?:daten|details|gegevens), spezifikation(?:en)?, zubehör, kontakt, anfrage, versand, lieferung, suche
  (?:caractéristiques|données|fiche) techniques?, téléchargements?, accessoires, livraison, recherche
  especificaciones(?: técnicas)?, (?:datos|ficha) técnic\w+, descargas, contacto, especificações, contato
  (?:dati|scheda|specifiche) tecnic\w+, contatti, specificaties, dane techniczne, do pobrania, technické (?:údaje|parametry)
  teknik özellikler, [iİ]letişim, (?:технические )?характеристики, контакты, 仕様, 规格, 規格`);

/** Heads a whole section of a site, or a list within a description. */
const GENERIC_CAPTION = captionPattern(String.raw`
  (?:our |all |unsere |nos |nuestros |nossos |i nostri |onze |nasze )?(?:produ[ck]t(?:s|e|en|os?|er|y)?|produits?|produtos?|prodott[io])
  [ck]atalog(?:ue|o)?, catálogo, shop, store, home, start(?:seite)?, accueil, inicio, menu, welcome, solutions, services, news
  ürünler(?:imiz)?, termékek, tuotteet, výrobky, продукция, каталог, 製品情報, 产品中心, 产品展示
  (?:key |product )?(?:features|benefits|highlights), applications?, advantages, eigenschaften, merkmale, vorteile, anwendung(?:en)?
  caract[eé]r[ií]sti(?:cas|ques), caratteristiche, aplicaciones, avantages, ventajas, kenmerken, zastosowanie, özellikler`);

export function isCaption(text: string): boolean {
  return [DESCRIPTION_CAPTION, OTHER_CAPTION, GENERIC_CAPTION].some((caption) => caption.test(text));
}

export const BUY_PHRASE: RegExp = phrasePattern(String.raw`
  add to (?:shopping )?(?:cart|basket|bag|trolley), buy(?: it)?(?: now)?, order now, in den (?:warenkorb|einkaufswagen), kaufen
  ajouter au panier, acheter, (?:añadir|agregar) a (?:la )?(?:cesta|bolsa), (?:añadir|agregar) al carr\w+, comprar, adicionar a[o ]+\w+
  aggiungi al carrello, acquista, in (?:de )?winkel\w+, bestellen, lägg i \w+, köp, læg i kurv, kjøp, lisää ostoskoriin, lisa ostukorvi
  do koszyka, do košík[ua], koupit, kúpiť, kupi, kosárba, adaug[aă] [iî]n co[sșş], ielikt grozā, sepete ekle, в корзину, купить
  הוסף לסל, أضف إلى \S+, カートに入れる, 加入[购購]物[车車], 장바구니`);
