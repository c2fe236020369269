import { captionPattern, phrasePattern } from '../../../values/phrase-patterns.js';

/** The parts of a product page that are not about its product. */
export type ZoneKind = 'frame' | 'other-products' | 'reviews' | 'overlay' | 'breadcrumbs';

export const ZONE_BY_HINT: [ZoneKind, RegExp][] = [
  ['breadcrumbs', /bread-?crumb|brotkrum|ariane|rootline|pathway/],
  [
    'other-products',
    /related|up-?sell|cross-?sell|x-?sell|recommend(?!ed[-_]?(?:use|appl|retail|price))|similar|also[-_]?(?:like|bought|view|purchase)|recently|last[-_]?(?:seen|viewed)|bought[-_]?together|complementary|best-?sellers|you[-_]?may|(?:featured|other|more|latest|popular)[-_]?(?:products|items|vehicles|cars|properties|listings)/,
  ],
  ['reviews', /(?<!p)reviews?(?![a-z])|testimonial|comments|yotpo|jdgm|bewertungen/],
  [
    'overlay',
    /cookie|consent|gdpr|newsletter|mini[-_]?(?:cart|basket|bag)|(?:cart|basket)[-_]?(?:drawer|notification|popup|dropdown|preview)|(?:side|header|drawer|top)[-_]?cart|announcement|mega-?menu|size[-_]?(?:guide|chart)|(?:^| )(?:modal|popup)(?: |$)/,
  ],
];

export const ZONE_BY_HEADING: [ZoneKind, RegExp][] = [
  [
    'other-products',
    phrasePattern(String.raw`
      related, similar, (?:may|might) (?:also )?(?:like|need|be interested), also (?:viewed|bought|like|purchased|love)
      recently viewed, recommended (?:products|for you|items|accessories), recommendations$, we recommend, bought together
      customers who, people who, more from, explore (?:other|more), complete the (?:look|set), pairs? well, goes well, best ?sellers
      (?:other|more|latest|featured|popular) (?:products|items|vehicles|cars|vans|properties|listings|models)
      ähnliche, verwandte, kunden (?:kauften|haben), könnten? (?:ihnen|dir|sie), zuletzt (?:an)?gesehen, weitere (?:produkte|artikel), passt dazu
      similaires, aimerez, produits (?:associés|apparentés), ont (?:également|aussi), autres produits
      relacionados, similares, te puede interesar, recomendados, otros productos, semelhantes
      correlati, simili, potrebbe(?:ro)? (?:anche )?(?:interessar|piacer)\w+, altri prodotti
      gerelateerde, vergelijkbare, anderen bekeken, relaterade, relaterede, liknande, lignende
      podobne, polecane, podobné, související, benzer ürünler, ilgili ürünler, hasonló, similare
      похожие, сопутствующие, с этим товаром, рекомендуем, 関連商品, おすすめ, 相关产品, 相關商品, 관련 ?상품`),
  ],
  [
    'reviews',
    captionPattern(String.raw`
      (?:customer |product |ratings (?:&|and) )?reviews, write a review, (?:kunden)?bewertungen, rezensionen, avis (?:des )?clients, opiniones, reseñas, recensioni
      avaliações, beoordelingen, recensioner, opinie, recenze, yorumlar, отзывы, レビュー`),
  ],
];

/** Classes that style sheets hide. `hidden md:block` and `d-none d-lg-flex` show on a desktop. */
export const HIDING_CLASS = /(?:^| )(?:hidden|hide|d-none|is-hidden|u-hidden|ng-hide|invisible)(?: |$)/;
export const SHOWING_CLASS = /(?:sm|md|lg|xl)[:-](?:block|flex|grid|inline|table)/;
export const SCREEN_READER_CLASS = /sr-only|visually-?hidden|screen-?reader|off-?screen|show-for-sr/;
