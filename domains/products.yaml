# Anything that a company makes or sells. Every page's specifications are read with these attributes.
# A label may stand under several keys: the first whose unit fits the value wins, so `Capacity: 2 l` is a volume.

nouns: product, products, Artikel, Produkt, Produkte, article, articles, produit, produits, producto, productos, artículos,
  producten, artikelen

attributes:
  # These mean the same as a field of the product itself.
  name: { labels: "title, Bezeichnung, Produktname, nom, nombre, naam, nome, nazwa, ürün adı, название" }
  brand:
    labels: brand name, manufacturer, maker, vendor, Marke, Hersteller, marque, fabricant, marca, fabricante, merk,
      fabrikant, produttore, marka, producent, üretici, varumärke, tillverkare, mærke, značka, výrobce, бренд,
      производитель, виробник, gamintojas, ražotājs, gyártó, márka, 品牌, ブランド, メーカー
  category: { labels: "categories, Kategorie, Kategorien, catégorie, categoría, categorías, categorie, kategoria, kategori, категория" }
  company: { labels: "seller, sold by, Firma, Verkäufer, vendeur, vendedor" }
  availability:
    labels: stock, stock status, in stock, Verfügbarkeit, Lagerbestand, disponibilité, disponibilidad, disponibilità,
      disponibilidade, beschikbaarheid, voorraad, dostępność, dostupnost, stok durumu, наличие
  price:
    labels: our price, your price, sale price, list price, regular price, retail price, unit price, RRP, MSRP, Preis, UVP,
      prix, precio, prijs, prezzo, preço, cena, fiyat, pris, цена, 价格, 価格
  currency: { labels: "Währung, devise, moneda, valuta" }
  sku:
    name: SKU
    labels: SKU number, item number, item no, item code, item id, item, article number, article no, art no, article,
      product code, product number, product no, product id, code, stock code, stock number, catalogue number,
      catalog number, cat no, order code, order number, reference, ref, ref no, Artikelnummer, Artikelnr, Artnr,
      Bestellnummer, Bestellnr, Produktnummer, référence, code article, code produit, referencia, código, productcode,
      codice, codice articolo, codice prodotto, kod produktu, kód produktu, kod, ürün kodu, stok kodu, varenummer, артикул,
      код товара, 货号, 品番, 商品コード
  mpn:
    name: Manufacturer part number
    labels: part number, part no, P/N, mfr part number, mfr part, mfg part, mfr no, manufacturer number,
      manufacturer code, model number, model no, item model number, Herstellernummer, Herstellerartikelnummer,
      Modellnummer, référence fabricant, número de modelo, kod producenta, 型番
  gtin:
    name: GTIN
    labels: EAN, EAN13, EAN code, UPC, UPC code, GTIN13, GTIN/EAN, EAN/UPC, ISBN, ISBN13, barcode, code EAN,
      código de barras, штрихкод, JAN

  model: { labels: "model name, Modell, modèle, modelo, modello, модель, 型号" }
  type: { labels: "Typ, Art, Produktart, Produkttyp, tipo, soort, rodzaj, tip, tür, тип, 类型" }
  series: { labels: "Serie, Baureihe, gamme, seria, серия" }
  collection: { labels: "Kollektion, colección, collectie, collezione, kolekcja, коллекция" }
  style: { labels: "Stil, estilo, stijl, stile, styl, стиль" }
  # Listed here so that a guitar's body or a printer's bed is not taken for an attribute of cars or homes.
  body: {}
  bed: {}
  engine: { labels: "motor, moteur, motore, silnik, двигатель" }
  status: {}
  condition: { labels: "Zustand, état, estado, staat, condizione, stan, состояние" }
  colour:
    labels: color, colours, colors, colour name, color name, Farbe, Farben, Farbton, couleur, couleurs, coloris, colores,
      kleur, kleuren, colore, colori, cor, cores, kolor, renk, renkler, färg, farve, farge, väri, barva, szín, culoare,
      spalva, krāsa, цвет, колір, χρώμα, 颜色, カラー, 色
  material:
    labels: materials, made of, made from, Materialien, Werkstoff, matériau, matériaux, matière, matières, materiales,
      materiaal, materiale, materiali, materiał, malzeme, materiaali, anyag, материал, матеріал, 材质, 材料, 素材
  housingMaterial: { labels: "case material, casing material, enclosure material, Gehäusematerial, matériau du boîtier" }
  composition: { labels: "Zusammensetzung, composición, samenstelling, composizione, composição, skład, состав" }
  ingredients: { labels: "Zutaten, Inhaltsstoffe, ingredientes, ingrediënten, ingredienti, składniki, içindekiler" }
  finish: { labels: "finishes, surface, surface finish, Oberfläche, finition, acabado, afwerking, finitura, acabamento, wykończenie" }
  pattern: { labels: "Muster, motif, estampado, patroon, wzór" }
  shape: { labels: "Form, forme, forma, vorm, kształt, форма" }
  appearance: { labels: "Aussehen, aspect, aspecto, apariencia, aspetto, görünüm" }
  fit: { labels: "Passform, coupe, pasvorm, vestibilità" }
  gender: { labels: "Geschlecht, sexe, género, geslacht, płeć, cinsiyet, пол" }
  care: { labels: "care instructions, washing instructions, Pflege, Pflegehinweise, entretien, cuidados, wasvoorschrift" }
  size:
    labels: sizes, Größe, Groesse, Größen, taille, talla, tamaño, maat, taglia, misura, tamanho, rozmiar, beden, boyut,
      storlek, størrelse, koko, velikost, méret, размер, розмір, サイズ
  dimensions:
    labels: dimension, measurements, measures, Abmessungen, Abmessung, Maße, dimensiones, medidas, afmetingen, afmeting,
      dimensioni, misure, dimensões, wymiary, boyutlar, ölçüler, ebat, mått, rozměry, размеры, габариты, 尺寸, 寸法
  packaging: { labels: "packing, package, Verpackung, Gebinde, emballage, conditionnement, embalaje, envase, verpakking, confezione, embalagem, opakowanie, ambalaj, упаковка" }
  countryOfOrigin:
    name: Country of origin
    labels: origin, made in, place of origin, country of manufacture, Herkunft, Herkunftsland, Ursprungsland, origine,
      pays d'origine, origen, país de origen, land van herkomst, herkomst, paese di origine, origem, kraj pochodzenia,
      menşei, страна, страна производства, страна производитель, 产地, 原産国
  certification: { labels: "certifications, certificates, approvals, Zertifikate, Zertifizierung, Zulassungen, certificaciones, certificazioni" }
  application: { labels: "applications, usage, uses, Anwendung, Anwendungen, Einsatzbereich, utilisation, aplicación, aplicaciones, toepassing, applicazioni, zastosowanie, kullanım alanları, применение" }
  compatibility: { labels: "compatible with, Kompatibilität, compatibilité, compatibilidad, compatibilità, совместимость" }
  mounting: { labels: "mount, mounting type, Montage, Montageart, Befestigung, fixation, montaje, montaggio, montaż" }
  ipRating:
    name: IP rating
    labels: IP, IP class, IP code, ingress protection, degree of protection, protection rating, Schutzart,
      indice de protection, grado de protección, beschermingsgraad, grado di protezione, stopień ochrony, степень защиты
  waterResistance: { labels: "water resistant, Wasserdichtigkeit, étanchéité, resistencia al agua, waterdichtheid" }
  energyClass: { labels: "energy rating, energy efficiency class, energy label, Energieeffizienzklasse, classe énergétique, clase energética, energielabel, classe energetica" }
  powerSupply: { labels: "power source, Stromversorgung, Spannungsversorgung, alimentation, alimentación, voeding, alimentazione, zasilanie, питание" }
  battery: { labels: "batteries, battery type, Akku, Batterie, Akkutyp, batería, batterij, accu, batteria, bateria, аккумулятор" }
  connectivity: { labels: "connection, connections, connection type, Anschlüsse, Anschluss, Konnektivität, connectique, conectividad, aansluitingen" }
  bluetooth: { labels: "Bluetooth version" }
  usb: { name: USB, labels: "USB ports" }
  camera: { labels: "Kamera, caméra, appareil photo, fotocamera, камера" }
  processor: { labels: "CPU, processor type, Prozessor, processeur, procesador, processore, procesor, işlemci, процессор, 处理器" }
  graphics: { labels: "GPU, graphics card, Grafik, Grafikkarte, carte graphique, tarjeta gráfica, видеокарта" }
  operatingSystem: { labels: "OS, Betriebssystem, système d'exploitation, sistema operativo, besturingssysteem, system operacyjny, işletim sistemi, операционная система, 操作系统" }
  display: { labels: "screen, Bildschirm, Anzeige, écran, pantalla, scherm, schermo, ekran, дисплей, экран" }
  resolution: { labels: "screen resolution, display resolution, Auflösung, resolución, resolutie, risoluzione, rozdzielczość, çözünürlük, разрешение, 分辨率" }
  author: { labels: "authors, Autor, auteur, autore, yazar, автор" }
  publisher: { labels: "Verlag, éditeur, editorial, uitgever, editore, editora, wydawnictwo, yayınevi, издательство" }
  language: { labels: "languages, Sprache, langue, idioma, taal, lingua, język, dil, язык" }
  releaseDate: { labels: "publication date, published, Erscheinungsdatum, date de sortie, date de parution, fecha de publicación" }
  casNumber: { name: CAS number, labels: "CAS, CAS no, CAS Nr, CAS Nummer, numéro CAS, número CAS" }
  # A capacity of people or pieces. One with a unit belongs to a key below.
  capacity: { labels: "Kapazität, capacité, capacidad, capaciteit, capacidade, pojemność, kapasite, ёмкость, 容量" }

  weight:
    type: number
    unit: kg
    labels: mass, empty weight, Gewicht, Nettogewicht, Eigengewicht, Gesamtgewicht, Produktgewicht, Artikelgewicht, Masse,
      poids, poids net, peso, peso neto, peso netto, peso líquido, waga, masa, ağırlık, vikt, vægt, vekt, paino, hmotnost,
      váha, súly, greutate, svoris, svars, вес, масса, вага, βάρος, 重量, 重さ
  shippingWeight:
    type: number
    unit: kg
    labels: gross weight, package weight, packed weight, Versandgewicht, Bruttogewicht, poids brut, peso bruto, peso lordo
  length:
    type: number
    unit: mm
    labels: lengths, Länge, Laenge, Gesamtlänge, longueur, longitud, largo, lengte, lunghezza, comprimento, długość,
      uzunluk, längd, længde, pituus, délka, длина, довжина, 长度, 長さ
  width:
    type: number
    unit: mm
    labels: Breite, Gesamtbreite, largeur, ancho, anchura, breedte, larghezza, largura, szerokość, genişlik, bredd, bredde,
      leveys, šířka, ширина, 宽度, 幅
  height:
    type: number
    unit: mm
    labels: Höhe, Hoehe, Gesamthöhe, hauteur, alto, altura, hoogte, altezza, wysokość, yükseklik, höjd, højde, korkeus,
      výška, высота, висота, 高度, 高さ
  depth:
    type: number
    unit: mm
    labels: Tiefe, profondeur, profundidad, fondo, diepte, profondità, profundidade, głębokość, derinlik, djup, dybde,
      hloubka, глубина, 深度, 奥行
  thickness:
    type: number
    unit: mm
    labels: Dicke, Stärke, Materialstärke, épaisseur, espesor, grosor, dikte, spessore, espessura, grubość, kalınlık,
      tjocklek, tloušťka, толщина, 厚度
  diameter: { type: number, unit: mm, labels: "dia, Ø, Durchmesser, diamètre, diámetro, średnica, çap, průměr, диаметр, 直径" }
  sleeveLength: { type: number, unit: mm, labels: "Ärmellänge, longueur des manches, largo de manga, mouwlengte" }
  cableLength: { type: number, unit: m, labels: "cord length, Kabellänge, longueur du câble, longitud del cable, kabellengte, snoerlengte, lunghezza cavo, длина кабеля" }
  wavelength: { type: number, unit: nm, labels: "Wellenlänge, longueur d'onde, longitud de onda, golflengte" }
  screenSize: { type: number, unit: in, labels: "display size, display, screen, Bildschirmdiagonale, Displaygröße, Bildschirmgröße, taille de l'écran, tamaño de pantalla, schermgrootte, диагональ" }
  area: { type: number, unit: m², labels: "surface, surface area, Fläche, superficie, oppervlakte, powierzchnia, площадь" }
  displacement: { type: number, unit: cm³, labels: "engine displacement, Hubraum, cylindrée, cilindrada, cilindrata" }
  energy: { type: number, unit: Wh, labels: "Energie, energía, энергия" }
  volume:
    type: number
    unit: l
    labels: capacity, tank capacity, content, contents, Volumen, Inhalt, Füllmenge, Fassungsvermögen, Kapazität, contenance,
      capacité, capacidad, contenido, inhoud, capacidade, pojemność, hacim, kapasite, volym, objem, объём, 容量
  loadCapacity:
    type: number
    unit: kg
    labels: capacity, max load, maximum load, load, weight capacity, weight limit, payload, lifting capacity, Tragkraft,
      Traglast, Tragfähigkeit, Belastbarkeit, Nutzlast, capacité, charge maximale, charge utile, capacidad, carga máxima,
      capacidad de carga, draagvermogen, portata, udźwig, nośność, kapasite, грузоподъёмность
  power:
    type: number
    unit: W
    labels: wattage, watts, watt, output power, power output, power rating, motor power, engine power, Leistung,
      Nennleistung, Motorleistung, puissance, potencia, vermogen, potenza, moc, güç, effekt, teho, výkon, мощность,
      потужність, 功率
  powerConsumption: { type: number, unit: W, labels: "consumption, input power, Leistungsaufnahme, Stromverbrauch, consommation, consumo, verbruik, pobór mocy, потребляемая мощность" }
  voltage:
    type: number
    unit: V
    labels: volts, power, power supply, input voltage, supply voltage, operating voltage, working voltage, Spannung,
      Nennspannung, Betriebsspannung, Eingangsspannung, Versorgungsspannung, Netzspannung, tension, tension d'alimentation,
      voltaje, spanning, tensione, voltaggio, tensão, voltagem, napięcie, gerilim, voltaj, spänning, napětí, напряжение, 电压
  outputVoltage: { type: number, unit: V, labels: "Ausgangsspannung, tension de sortie, tensión de salida, uitgangsspanning" }
  current: { type: number, unit: A, labels: "amperage, amps, Strom, Stromstärke, Nennstrom, courant, intensité, corriente, stroom, corrente, prąd, akım, ток, 电流" }
  frequency: { type: number, unit: Hz, labels: "Frequenz, fréquence, frecuencia, frequentie, frequenza, częstotliwość, frekans, частота, 频率" }
  frequencyResponse: { type: number, unit: Hz, labels: "frequency range, Frequenzgang, Frequenzbereich, réponse en fréquence, respuesta de frecuencia, frequentiebereik" }
  impedance: { type: number, unit: Ω, labels: "Impedanz, impedancia, impedantie, impedenza, импеданс" }
  batteryCapacity: { type: number, unit: mAh, labels: "battery, capacity, Akku, Akkukapazität, Batteriekapazität, Kapazität, capacité de la batterie, capacidad de la batería, accucapaciteit, ёмкость аккумулятора" }
  batteryLife: { type: number, unit: h, labels: "run time, battery runtime, playtime, Akkulaufzeit, Laufzeit, autonomie, autonomía, accuduur, время работы" }
  chargingTime: { type: number, unit: h, labels: "charge time, Ladezeit, Ladedauer, temps de charge, tiempo de carga, oplaadtijd" }
  responseTime: { type: number, unit: ms, labels: "Reaktionszeit, Ansprechzeit, temps de réponse, tiempo de respuesta, responstijd" }
  memory: { type: number, unit: GB, labels: "RAM, memory size, system memory, Arbeitsspeicher, mémoire, mémoire vive, memoria, memoria RAM, werkgeheugen, pamięć RAM, bellek, оперативная память, 内存" }
  storage: { type: number, unit: GB, labels: "storage capacity, internal storage, capacity, Speicher, Speicherkapazität, stockage, almacenamiento, opslag, встроенная память, 存储" }
  pressure: { type: number, unit: bar, labels: "operating pressure, working pressure, Druck, Betriebsdruck, Arbeitsdruck, pression, pression de service, presión, presión de trabajo, druk, werkdruk, pressione, pressão, ciśnienie, basınç, tryck, давление, 压力" }
  maxPressure: { type: number, unit: bar, labels: "maximum pressure, pressure max, max operating pressure, max working pressure, max Druck, max Betriebsdruck, pression maximale, pression max, presión máxima, pressione massima" }
  flowRate: { type: number, unit: l/min, labels: "flow, max flow, max flow rate, capacity, Durchfluss, Fördermenge, Förderleistung, Volumenstrom, débit, caudal, debiet, portata, vazão, przepływ, debi, расход, 流量" }
  speed: { type: number, unit: km/h, labels: "max speed, maximum speed, top speed, Geschwindigkeit, Höchstgeschwindigkeit, vitesse, vitesse maximale, velocidad, velocidad máxima, snelheid, topsnelheid, velocità, prędkość, hız, скорость" }
  rotationSpeed: { type: number, unit: rpm, labels: "speed, max speed, rotational speed, no-load speed, RPM, Drehzahl, Leerlaufdrehzahl, vitesse, vitesse de rotation, velocidad, toerental, velocità, obroty, devir" }
  torque: { type: number, unit: Nm, labels: "max torque, Drehmoment, couple, par motor, koppel, coppia, moment obrotowy, tork, крутящий момент" }
  temperature: { type: number, unit: °C, labels: "Temperatur, temperatura, temperatuur, sıcaklık, температура, 温度" }
  operatingTemperature:
    type: number
    unit: °C
    labels: operating temp, operating temperature range, operation temperature, working temperature, service temperature,
      ambient temperature, temperature range, Betriebstemperatur, Einsatztemperatur, Umgebungstemperatur,
      Temperaturbereich, température de fonctionnement, température d'utilisation, temperatura de funcionamiento,
      temperatura de trabajo, bedrijfstemperatuur, temperatura di esercizio, temperatura pracy, çalışma sıcaklığı,
      рабочая температура, 工作温度
  storageTemperature: { type: number, unit: °C, labels: "storage temp, Lagertemperatur, température de stockage, temperatura de almacenamiento, opslagtemperatuur, depolama sıcaklığı" }
  flashPoint: { type: number, unit: °C, labels: "Flammpunkt, point d'éclair, punto de inflamación, vlampunt, parlama noktası" }
  meltingPoint: { type: number, unit: °C, labels: "Schmelzpunkt, point de fusion, punto de fusión, smeltpunt" }
  colourTemperature: { type: number, unit: K, labels: "color temperature, CCT, Farbtemperatur, température de couleur, temperatura de color, kleurtemperatuur, temperatura colore, цветовая температура" }
  luminousFlux: { type: number, unit: lm, labels: "lumens, lumen, light output, lumen output, Lichtstrom, flux lumineux, flujo luminoso, lichtstroom, flusso luminoso, световой поток" }
  noiseLevel: { type: number, unit: dB, labels: "noise, sound level, Geräuschpegel, Lautstärke, Schalldruckpegel, niveau sonore, nivel de ruido, geluidsniveau, rumorosità, poziom hałasu, уровень шума" }
  density: { type: number, unit: kg/m³, labels: "Dichte, Rohdichte, densité, masse volumique, densidad, dichtheid, densità, gęstość, yoğunluk, плотность, 密度" }
  grammage: { type: number, unit: g/m², labels: "weight, fabric weight, GSM, Gewicht, Flächengewicht, Grammatur, gramaje, grammatura, gramatura, gramaj" }
  tensileStrength: { type: number, unit: MPa, labels: "Zugfestigkeit, résistance à la traction, resistencia a la tracción, treksterkte, çekme dayanımı" }
  alcoholContent: { type: number, unit: "%", labels: "alcohol, ABV, Alkohol, Alkoholgehalt, alcool, graduación, alcoholpercentage" }
  warranty: { type: number, unit: month, labels: "guarantee, warranty period, manufacturer warranty, Garantie, Gewährleistung, garantía, garanzia, gwarancja, garanti, záruka, гарантия, 保修" }
  shelfLife: { type: number, unit: month, labels: "Haltbarkeit, Lagerfähigkeit, durée de conservation, vida útil, houdbaarheid, raf ömrü, срок годности" }
  pages: { type: number, labels: "number of pages, page count, Seiten, Seitenzahl, nombre de pages, páginas, número de páginas, pagine, liczba stron" }
  ph: { name: pH, type: number, labels: "pH value, pH-Wert, valeur pH, pH değeri" }
