# Cars and vans offered one by one.

priceRange: [200, 100000000]
identity: [make, model, year, mileage, fuelType, transmission, colour]

recognisedBy:
  - [make, mileage]
  - [make, fuelType, transmission, year]
  - [make, fuelType, transmission, doors]
  - [make, year, engineSize, doors]
  - [make, year, engineSize, bodyType]
  - [fuelType, transmission, mileage]

nouns: car, cars, van, vans, vehicle, vehicles, Fahrzeug, Fahrzeuge, Gebrauchtwagen, voiture, voitures, véhicule, véhicules,
  coche, coches, vehículos, auto's, occasions

siteWords: used cars, used car, used vans, cars for sale, vans for sale, car sales, used vehicles, vehicles, pre-owned, showroom,
  part exchange, trade-in, test drive, stocklist, stock list, mileage, gearbox, transmission, make, cars, vans, motors,
  Gebrauchtwagen, Fahrzeuge, Autohaus, Probefahrt, Kilometerstand, Erstzulassung, voitures, occasion, véhicules, kilométrage,
  coches, ocasión, segunda mano, vehículos, concesionario, occasions, autobedrijf, proefrit, inruil

# Models, toys and parts name a car too.
ruledOutBy: add to cart, add to basket, add to bag, in den Warenkorb, ajouter au panier, añadir al carrito,
  añadir a la cesta, in winkelwagen, in winkelmand, scale, Maßstab, échelle, escala, schaal, diecast, die-cast, toy, toys,
  Modellauto, Spielzeug, miniature, jouet, juguete, speelgoed, part number, OEM, OE number, spare part, spare parts,
  car parts, fits, fitment, compatible, Teilenummer, Ersatzteil, Ersatzteile, passend für, pièces détachées, recambio,
  recambios, onderdeel, onderdelen, EAN

attributes:
  make:
    labels: manufacturer, brand, marque, Marke, Hersteller, marca, merk
    gazetteer: car-makes.yaml
    inSearch: true
  model:
    labels: Modell, modèle, modelo
    follows: make
    gazetteer: car-models.yaml
    patterns:
      # `F 150`, `CX 5`
      - '\b((?:F|CX|MX|RX|XC) \d{1,3})\b'
  year:
    type: number
    range: [1900, 2099]
    labels: model year, year/reg, year built, year of manufacture, reg year, registration year, year of registration, registered,
      first registered, date registered, registration date, reg date, first registration, date of registration,
      date first registered, vehicle model date, date vehicle first registered, Erstzulassung, EZ, Baujahr, année,
      année modèle, mise en circulation, año, matriculación, bouwjaar
    patterns:
      # Not the year of a price or a distance, and not a Peugeot 2008.
      - '(?<![£$€\d.,-]|[Pp]eugeot |PEUGEOT |(?:MOT|[Tt]ill?|[Uu]ntil|TÜV|HU|APK)\b.{0,12})\b(19[2-9]\d|20[0-4]\d)\b(?![.,-]\d| ?(?:cc|CC|km|mi|cm|€))'
  mileage:
    type: number
    unit: km
    unitKey: mileageUnit
    unitByCurrency: { GBP: mi, USD: mi, EUR: km, CHF: km, CAD: km, AUD: km, NZD: km, ZAR: km }
    range: [0, 2000000]
    icons: mileage, miles, odometer, speedometer, tachometer, kilometers, kilometres
    labels: miles, odometer, odometer reading, mileage from odometer, kilometres, kilometers, km, kms, Kilometerstand,
      Laufleistung, Kilometer, kilométrage, kilometraje, kilómetros, km-stand, tellerstand
    units: mi, km
  fuelType:
    type: choice
    vague: other, gas, EV
    unlessBefore: windows, window, mirrors, seats, seat, sunroof, roof, hood, tailgate, folding, heated, front, boot, pack, blue, memory
    labels: fuel, engine, engine type, Kraftstoff, Kraftstoffart, Treibstoff, carburant, énergie, combustible, brandstof
    values:
      hybrid: hybride, híbrido, ibrida, hibrid, hybryda, PHEV, HEV, gas electric, petrol electric, diesel electric
      lpg: autogas, GPL, GLP
      other: CNG, hydrogen, ethanol, Erdgas, Wasserstoff, GNV, hydrogène, aardgas, waterstof
      diesel: gazole, gasoil, gasóleo, TDI, TDCi, CDI, CDTi, HDi, BlueHDi, dCi, CRDi, D-4D, JTD, Multijet
      petrol: gas, gasoline, benzina, benzyna, unleaded, Benzin, Benziner, essence, gasolina, benzine, TSI, TFSI, FSI, PureTech, EcoBoost, TCe
      electric: EV, elettrica, elétrico, elektryczny, Elektro, elektrisch, électrique, eléctrico
  transmission:
    type: choice
    unlessBefore: lights, headlights, wipers, climate, air, dimming, sales, centre, trader, park, parking
    labels: gearbox, trans, transmission type, gearbox type, vehicle transmission, Getriebe, Getriebeart, boîte,
      boîte de vitesse, boîte de vitesses, cambio, transmisión, transmissie, versnellingsbak
    values:
      automatic: auto, automatico, automată, automatyczna, Automat, semi-auto, semi-automatic, CVT, DSG, PDK, tiptronic, steptronic, S tronic, easytronic, Automatik,
        Automatikgetriebe, automatique, BVA, automático, automática, automaat
      manual: manuale, manuală, manualna, Schaltgetriebe, manuell, Handschaltung, manuelle, mécanique, BVM, handgeschakeld
  bodyType:
    type: choice
    vague: other, 4x4, four wheel drive, van, Transporter, break, familiar, touring, hatch
    unlessBefore: trucks, service
    labels: body, body style, style, vehicle type, car type, Karosserie, Karosserieform, Fahrzeugtyp, carrosserie,
      carrocería
    values:
      convertible: cabriolet, cabrio, roadster, spider, spyder, décapotable, descapotable
      suv: 4x4, crossover, four wheel drive, Geländewagen, tout-terrain, todoterreno, terreinwagen
      pickup: pick-up
      estate: station wagon, wagon, touring, tourer, Kombi, break, familiar, stationwagen
      hatchback: hatch, Schrägheck, Kleinwagen, citadine, utilitario
      saloon: sedan, Limousine, berline, berlina
      coupe:
      mpv: people carrier, minivan, Großraumlimousine, monospace, monovolumen
      van: panel van, Kastenwagen, Transporter, utilitaire, fourgon, furgoneta, bestelwagen, bedrijfswagen
      other: minibus, motorhome, camper, Wohnmobil, camping-car, autocaravana
  colour:
    asShown: true
    unlessBefore: leather, interior, seats, trim, cloth, roof, hood, alloys, edition, pack, half, nappa, efficiency, motion, Leder, cuir
    labels: color, ext colour, ext color, finished in, exterior colour, exterior color, body colour, paint, Farbe, Außenfarbe, couleur, couleur extérieure,
      color exterior, kleur, colore, cor, culoare, culoare exterioară, kolor
    values: Black, White, Silver, Grey, Gray, Blue, Red, Green, Yellow, Orange, Brown, Beige, Bronze, Gold, Purple,
      Schwarz, Weiß, Silber, Grau, Blau, Rot, Grün, Gelb, Braun, Noir, Blanc, Gris, Bleu, Rouge, Vert, Jaune, Negro,
      Blanco, Azul, Rojo, Verde, Zwart, Wit, Zilver, Grijs, Blauw, Rood, Groen
  doors:
    type: number
    range: [2, 7]
    labels: number of doors, no of doors, door count, Türen, Anzahl Türen, Anzahl der Türen, portes, nombre de portes,
      puertas, deuren, aantal deuren, porte, portas, număr de uşi
    nouns: door, doors, dr, Türen, Türer, türig, portes, puertas, deurs, deuren, drs
  engineSize:
    type: number
    unit: l
    range: [0.5, 9]
    decimals: 1
    labels: engine, engine cc, engine capacity, capacity, cc, displacement, engine displacement, Hubraum, cylindrée, cilindrada,
      motorinhoud, cilinderinhoud
    units: l, cm³
    patterns:
      # `1.6` and `2.0TDI`, but not seconds, ratings or fuel use.
      - '(?<![£$€\d.,])\b([0-8]\.\d)(?![\d.,%]| ?(?:s\b|sec|t\b|m\b|kW|/|l/|L/|star|out|★|\(\d+\)))'
  location:
    type: place
    labels: vehicle location, item location, dealer location, located at, vestiging
