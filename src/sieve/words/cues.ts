import { lexicon } from './lexicon.js';

/** What headings, labels and buttons say. The model sees how often a topic comes up, and never the language. */
const CUE_WORDS = {
  specifications: `
    specification* specs spec technical-d* technical-info* tech-data characteristics properties parameters
    additional-information product-details product-information ingredients technische* spezifikation* eigenschaften
    produktdetails produktinfo* zutaten caracteristique* donnees-techniques especifica* caracteristicas datos-tecnicos
    dados-tecnicos propiedades ingredientes specifiche caratteristiche dati-tecnici specificatie* eigenschappen
    specyfikacja dane-techniczne parametr* właściwości technické* vlastnosti műszaki teknik* özellik* teknisk* tekniset
    egenskaper specificații caracteristici spesifikasi thong-so характеристик* параметр* свойства χαρακτηριστικά
    参数 规格 規格 仕様 사양* 스펙*`,
  description: `
    description overview features key-feature* benefits advantages highlights application applications uses usage
    directions options variants versions accessories whats-in-the-box included beschreibung produktbeschreibung merkmale
    vorteile anwendung* einsatz* verwendung ausstattung ausführung* lieferumfang zubehör varianten optionen descriptif
    avantages utilisation* points-forts equipement* accessoires descripcion ventajas beneficios aplicacion* usos
    modo-de-empleo modo-de-uso accesorios descrizione vantaggi applicazion* impiego utilizzo accessori omschrijving beschrijving kenmerken
    voordelen toepassing* descrição vantagens aplicaç* opis zalety zastosowani* cechy sposób-użycia popis výhody použití
    leírás jellemzők alkalmazás* açıklama* avantaj* kullanım* uygulama* beskrivning beskrivelse fördelar fordele
    användning* kuvaus ominaisuudet descriere deskripsi mo-ta описание опис преимущества применение назначение
    особенности комплектация περιγραφή 描述 特点 详情 用途 特點 特長 特徴 説明 특징* 상세*`,
  documents: `
    datasheet* data-sheet* spec-sheet* msds sds tds brochure* leaflet manual manuals drawing* cad downloads datenbl*
    sicherheitsdatenbl* produktdatenbl* prospekt* broschüre* bedienungsanleitung* betriebsanleitung* fiche-technique
    fiche-produit notice ficha-tecnica hoja-de-seguridad hoja-de-datos hoja-tecnica folleto scheda-tecnica scheda-di productblad handleiding
    karta* instrukcja technický-list návod adatlap broşür kılavuz* datablad produktblad инструкция паспорт カタログ`,
  identifier: `
    sku mpn ean upc gtin isbn model part-n* item-n* item-code product-code product-n* article-n* art-n* order-n* cat-no
    ref reference stock-n* cas artikelnummer artikel-nr artikelnr bestell-n* bestellnummer modell typ objektn* modele
    referencia codigo modelo codice cod modello kod symbol indeks cikkszám varenummer varenr tuotenumero артикул модель
    код κωδικός 型号 型號 货号 型番 品番 型式 모델*`,
  attribute: `
    weight dimension* size length width height depth diameter thickness material* colour* color* capacity volume voltage
    power pressure temperature density viscosity appearance packaging speed frequency finish brand manufacturer mileage
    engine fuel transmission gearbox doors bedroom* bathroom* gewicht abmessung* maße größe länge breite höhe tiefe
    durchmesser werkstoff farbe* inhalt spannung leistung druck temperatur* dichte gebinde* verpackung* kilometerstand
    getriebe kraftstoff wohnfläche zimmer baujahr poids taille longueur largeur hauteur diametre epaisseur matiere
    couleur* capacite tension puissance pression conditionnement marque kilometrage surface peso medidas tamaño longitud
    ancho altura diametro espesor capacidad potencia presion densidad apariencia presentacion envase marca superficie
    lunghezza larghezza altezza spessore colore potenza tensione pressione formato afmeting* lengte breedte hoogte kleur
    vermogen inhoud largura comprimento cor embalagem waga masa wymiar* długość szerokość wysokość średnica kolor
    pojemność moc napięcie opakowani* hmotnost rozměr* délka šířka výška barva výkon balení súly méret* szín ağırlık
    boyut* ölçü* uzunluk genişlik yükseklik malzeme renk kapasite güç ambalaj vikt vægt vekt mått längd bredd höjd färg
    paino mitat greutate вес масса размер* габарит* длина ширина высота диаметр материал цвет объем мощность напряжение
    βάρος διαστάσεις 重量 尺寸 材质 材質 颜色 功率 电压 寸法 サイズ 크기 무게 재질`,
  buy: `
    add-to-cart add-to-bag add-to-basket add-to-trolley buy order-now where-to-buy quantity qty in-den-warenkorb kaufen
    bestellen menge anzahl ajouter-au-panier acheter commander quantite añadir-al agregar-al comprar cantidad
    aggiungi-al acquista quantita in-winkelwagen in-winkelmand* kopen aantal adicionar-ao quantidade do-koszyka kup
    ilość do-košíku koupit kosárba sepete-ekle satın-al köp kjøp køb lägg-i læg-i legg-i ostoskoriin adaugă-în купить
    kupi kupite dodaj-u-košaricu dodaj-u-korpu v-košarico kúpiť do-košíka cumpără pirkt pirkti į-krepšelį osta lisa-korvi
    beli mua-ngay купи купете купити заказать в-корзину количество καλάθι 购物车 购买 購物車 購買 カートに 購入 장바구니* 구매*`,
  enquire: `
    enquire enquiry inquire inquiry request-a request-info* request-quote get-a-quote add-to-quote ask-a-question
    test-drive arrange-a-viewing book-a-viewing anfrage* anfragen produktanfrage angebot-anfordern devis demande-d*
    cotiza* solicit* presupuesto richiedi richiesta preventivo offerte orçamento zapytaj zapytanie poptávka poptat
    ajánlat* teklif* offert tarjous* запрос* заявк* 询价 咨询 見積 견적*`,
  stock: `
    in-stock out-of-stock sold-out availability auf-lager lieferbar lieferzeit verfügbar* en-stock disponib* agotado
    esaurito op-voorraad levertijd dostępn* skladem raktáron stokta i-lager på-lager varastossa în-stoc в-наличии 在庫 库存`,
  related: `
    related-products related-items similar you-may-also you-might-also also-bought also-viewed also-like other-products
    recently-viewed back-to-results back-to-search back-to-list back-to-overview back-to-products next-product ähnliche
    verwandte weitere-produkte passende zurück-zur similaires produits-associes autres-produits vous-aimerez retour-a*
    relacionados similares otros-productos volver-a* correlati simili altri-prodotti torna-a* gerelateerde vergelijkbare
    terug-naar podobne powiązane související kapcsolódó benzer* ilgili-ürün* diğer-ürün* relaterade relaterede liknande
    похожие сопутствующие 相关产品 相關產品 関連製品 関連商品 관련*`,
  browse: `
    sort sort-by sorted sorting order-by filter* per-page results showing load-more show-more next-page low-to-high
    lowest highest refine sortier* ergebnisse treffer pro-seite aufsteigend trier filtr* resultat* par-page croissant
    ordenar resultados por-pagina ordina* risultati sorteer* sorteren sortuj* řadit seřadit rendezés sırala* sorter*
    järjestä сортиров* фильтр* ταξινόμηση 排序 筛选 下一页 並び 絞り込 정렬*`,
  more: `
    read-more learn-more more-info* more-details view-details full-details view-product view-more see-more find-out-more
    quick-view discover shop-now mehr weiterlesen zum-produkt details-ansehen en-savoir-plus lire-la-suite decouvrir
    voir leer-mas ver-mas ver-producto ver-detalle* mas-info* saber-mas scopri leggi dettagli lees-meer meer-info*
    bekijk saiba-mais ver-mais więcej szczegóły více tovább részletek devamı* detay* incele läs-mer læs-mere les-mer
    lue-lisää detalii подробнее детальніше περισσότερα 更多 詳しく 詳細を 자세히`,
  byline: `
    posted published written-by author min-read minute-read comments comment reply replies last-updated related-posts
    related-articles recent-posts previous-post next-post table-of-contents on-this-page veröffentlicht autor kommentar*
    beitr* publie* auteur commentaire* publicado comentario* pubblicato autore commenti geplaatst reacties opublikowano
    komentar* yazar yorum-yap publicerad автор опубликовано комментари* 作者 发布 投稿 작성*`,
  /** How the rest of a company's site speaks: of itself, its people and its customers. */
  ourselves: `
    we our us wir unser* uns nous notre nos nosotros nuestr* noi nostr* siamo wij onze noss* nasz* jesteśmy naše naši
    biz firmamız* vår våra vores мы наш* 我们 我們 当社 弊社`,
};

export type Cue = keyof typeof CUE_WORDS;

export const CUES = Object.keys(CUE_WORDS) as Cue[];

export const cuesIn: (words: string[]) => Cue[] = lexicon(CUE_WORDS);
