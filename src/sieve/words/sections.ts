import { lexicon, wordsOf } from './lexicon.js';

/** What sites call their parts, in addresses, menus and titles. Where a name fits several, the first counts. */
const SECTION_NAMES = {
  editorial: `
    blog* news newsroom newsletter* press! press-release* in-the-press pressroom articles posts stories story!
    our-story events event! webinar* podcast* insights magazine! archive! archives case-stud* success-stor* references
    projects project! portfolio gallery galleries videos video! testimonials reviews awards exhibitions trade-shows
    fairs author! tutorials guides! knowledge* glossary recipes recipe! forum* thread! threads! topic! questions
    discussion* community! wiki! docs documentation inspiration whitepaper* aktuell* neuigkeit* nachrichten presse!
    pressemitteilung* pressebereich veranstaltung* messen! termine! referenz* projekte projekty projekt! projekter
    galerie* ratgeber magazin! archiv rezept* actualit* actus evenement* realisation* temoignage* conseils recette*
    noticia* prensa! evento* proyecto* galeria* novedades receta* notizi* novita eventi fiere stampa! referenze
    progetti realizzazioni galleria ricett* nieuws* projecten referenties imprensa projeto* aktualnosci wydarzenia
    realizacje wideo porady novinky aktuality clanky fotogaleri* hirek referenciak haber* duyuru* referans* projeler*
    galeri etkinlik* nyhet* nyheder referenser uutiset ajankohtaista stiri noutati novosti stati vijesti berita
    tin-tuc новост* новини статьи блог* проекты галерея фотогалерея отзывы νέα 新闻 资讯 动态 案例 新聞 ニュース お知らせ ブログ 事例 뉴스* 공지*`,
  company: `
    about aboutus who-we-are company! our-company company-profile our-team team! unser-team history mission!
    philosophy contact! contact-us contactus contact-form contacts! contacto! contactos contactenos contactanos
    contactez* contactformulier career* jobs job vacanc* join-us imprint impressum legal privacy* cookie* terms*
    conditions! disclaimer gdpr data-protection policy policies login log-in sign-in signin register! account!
    my-account cart! basket! checkout wishlist faq* help! help-cent* support! technical-support customer-support
    download* sitemap site-map distributor* dealer dealers partner* suppliers locations! where-to-buy approvals technical-cent* installation-guide* why what-is how-to investor*
    sustainability quality! quality-polic* quality-manage* quality-control quality-assur* certificat* warranty
    returns! shipping! not-found thank-you thanks! management! clients! customers! resources! request-a-quote über-uns
    ueber-uns uberuns ueberuns unternehmen firma! wir! geschichte historie philosophie leitbild kontakt kontakty
    kontakte! kontaktformular* kontakta kontakti anfahrt ansprechpartner karriere stellenangebot* stellenanzeige*
    offene-stellen ausbildung datenschutz* agb widerruf* warenkorb anmeld* händler haendler vertrieb vertriebspartner
    standorte nachhaltigkeit qualität! qualitätsmanagement qualitaet! qualitaetsmanagement zertifi* anfrage! a-propos
    qui-sommes-nous entreprise! societe! histoire equipe! recrutement carriere* emploi* mentions* cgv confidentialite
    panier! connexion! plan-du-site telechargement* partenaire* revendeur* distributeur* qualite! devis! nosotros
    quienes-somos empresa! historia empleo carreras trabaja* aviso-legal privacidad politica* carrito! descargas
    distribuidor* proveedores calidad! clientes preguntas chi-siamo azienda! storia contatti contattaci lavora*
    dove-siamo carrello! rivenditori qualita! certificazion* note-legali over-ons bedrijf! geschiedenis vacature*
    werken-bij voorwaarden algemene-voorwaarden winkelwagen sobre! sobre-nos* quem-somos contato! privacidade
    trabalhe* carrinho! o-nas o-firmie kariera praca! polityka* regulamin* rodo koszyk! do-pobrania certyfikat*
    dystrybu* o-spolecnosti ke-stazeni obchodni-podminky kosik rólunk cégünk kapcsolat karrier adatvédel* hakkımızda
    hakkında kurumsal iletişim kariyer insan-kaynakları gizlilik kvkk misyon* vizyon* bayi* kalite! sertifika*
    belgeler* sepet! sepetim om-oss om-os företaget integritet* personvern yhteys* yritys meistä tietosuoja* despre*
    o-nama o-kompanii tentang* gioi-thieu lien-he о-компании о-нас про-нас контакты контакти ваканси* доставка оплата
    корзина политика сертификат* партнер* επικοινωνία εταιρεία 关于 联系 简介 招聘 下载 關於 聯絡 会社 企業 問い合わせ 問合せ 採用 プライバシー 회사* 문의*
    채용*`,
  category: `
    categor* collection! collections tag! tags! brands manufacturers search! search-results filter! overview list!
    all-products kategori* übersicht uebersicht produktübersicht produktuebersicht produktgruppe* suche marken
    hersteller liste recherche marques rayon* lista! listado buscar busqueda marcas coleccion* familia* elenco cerca!
    collezion* marchi zoeken overzicht merken collectie* szukaj arama категори* поиск 分类 分類 列表 一覧 カテゴリ`,
  service: `
    service! services solutions consulting training! courses pricing plans! industries markets! applications!
    capabilities expertise development leistung* dienstleistung* lösungen loesungen beratung schulung* branchen
    anwendungen kompetenz* entwicklung fertigung prestation* savoir-faire formation* secteurs metiers servicio*
    soluciones sectores aplicaciones desarrollo servizi soluzioni settori applicazioni lavorazioni diensten
    oplossingen toepassingen serviço* soluções usługi rozwiązania služby szolgáltatás* hizmet* çözüm* tjänster
    tjenester ydelser palvelut servicii uslugi услуг* решения послуги υπηρεσίες 服务 方案 服務 サービス 서비스*`,
  products: `
    product products productid productdetail* productinfo prod! pdp dp! item! items itm sku goods catalog* shop store
    webshop eshop range! our-range model! models machines machinery equipment devices instruments accessories parts
    wines property properties for-sale to-let to-rent listing vehicle vehicles car! cars used showroom stock!
    inventory produkt* sortiment* katalog* artikel lieferprogramm maschinen geräte geraete modelle zubehör zubehoer
    weine immobilie* objekt! objekte expose fahrzeug* gebrauchtwagen produit* boutique gamme* fiche* materiel* vins
    annonce* bien! biens vehicule* voiture* occasion* producto* tienda ficha* maquina* equipos vinos inmueble*
    propiedad* vehiculo* coches prodott* negozio scheda macchin* vini immobil* annunci* veicol* producten assortiment*
    winkel aanbod woning* produto* loja equipamento* imove* veiculo* oferta! sklep maszyny urządzenia nieruchomos*
    samochod* výrob* zboží obchod termék* ürün* tuote* tuottee* varer butik produs* proizvod* izdelk* tovar* produk
    san-pham продук* товар* каталог* оборудование προϊόν* 产品 產品 商品 製品 제품* 상품* منتج* المنتجات מוצר*`,
};

export type Section = keyof typeof SECTION_NAMES;

const SECTIONS = Object.keys(SECTION_NAMES) as Section[];

/** A longer name is a headline or a product's own, whatever words it has. */
const MAX_NAME_WORDS = 4;
const MAX_NAME_LENGTH = 40;

export const sectionsIn: (words: string[]) => Section[] = lexicon(SECTION_NAMES);

/** The part of a site that a path segment, menu entry or heading names. */
export function sectionNamed(name: string): Section | undefined {
  if (name.length > MAX_NAME_LENGTH) return undefined;
  const words = wordsOf(name);
  if (words.filter((word) => word.length > 1).length > MAX_NAME_WORDS) return undefined;
  const found = sectionsIn(words);
  return SECTIONS.find((section) => found.includes(section));
}
