# Homes, land and commercial property, for sale or to let.

mandatory: [price, location]
priceRange: [40, 1000000000]
identity: [location, postcode, bedrooms, rooms, floorArea, propertyType]

recognisedBy:
  - [bedrooms, propertyType]
  - [bedrooms, bathrooms]
  - [bedrooms, legalStatus]
  - [bedrooms, floorArea]
  - [rooms, floorArea]
  - [rooms, propertyType]
  - [propertyType, legalStatus, floorArea]
  - [location, propertyType, legalStatus]
  - [postcode, propertyType, floorArea]

nouns: property, properties, home, homes, Immobilie, Immobilien, Objekt, Objekte, Wohnungen, Häuser, bien, biens, logements,
  inmueble, inmuebles, viviendas, woning, woningen, huurwoningen

siteWords: property, properties, estate agents, estate agent, letting agents, lettings, landlords, tenants, valuation,
  real estate, realty, homes for sale, for sale, to let, to rent, for rent, bedrooms, apartments, flats, houses, residential,
  mortgage, mortgages, Immobilien, Immobilie, Makler, Immobilienmakler, Wohnungen, Häuser, mieten, Wohnfläche, Zimmer, immobilier,
  immobilière, appartements, maisons, à louer, louer, biens, pièces, inmobiliaria, inmuebles, pisos, viviendas, alquiler,
  habitaciones, makelaar, makelaardij, woningen, woningaanbod, huurwoningen, te huur, te koop, huren

# Tents, dolls' houses and sheds have rooms too.
ruledOutBy: add to cart, add to basket, add to bag, in den Warenkorb, ajouter au panier, añadir al carrito,
  añadir a la cesta, in winkelwagen, in winkelmand, tent, tents, Zelt, tente, doll, dolls, dollhouse, Puppenhaus, toy, toys,
  caravan, motorhome, yacht, draft, draught, EAN

attributes:
  location:
    type: place
    labels: property address, street address, Lage
    patterns:
      # A line of capitalised words alone, with a street or a postcode among them
      - '^(?!.*\b(?:Bed|Bedrooms?|Sale|Rent|Let|Call)\b)(?=.*(?:\b(?:Road|Street|Avenue|Lane|Close|Crescent)[,.]|[,.] [A-Z]{1,2}\d\d?\b|\p{Ll}(?:straße|straat|laan|weg|plein) \d))((?:[\p{Lu}\d][\p{L}\d''’.-]*,? (?:/ )?){1,14}[\p{Lu}\d][\p{L}\d-]*)\.?$'
      # `… for sale in Jericho, Oxford`
      - '(?:[Ss]ale|[Rr]ent|[Ll]et|Kauf|Miete|vendre|louer|venta|alquiler|koop|huur) (?:in|à|en) ((?:[\p{Lu}\d][\p{L}\d''’-]*,? ){0,8}[\p{Lu}\d][\p{L}\d''’-]*)'
  postcode:
    partOf: location
    labels: post code, postal code, zip, zip code, PLZ, Postleitzahl, code postal, código postal
    patterns:
      - '\b([A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2})\b'
      - '(?:[,.] |\p{L} )([A-Z]{1,2}\d[A-Z\d]?)(?=\.?$|,| [-|])'
      - '(?<=[,.] |\p{Ll} )([A-Z]\d\d ?[A-Z][A-Z\d]{3})$'
      - '\b(\d{4} ?[A-Z]{2})(?= [\p{Lu}''])'
      - '(?<=, [A-Z]{2} |\()(\d{5})\b'
      - '(?<![£$€] ?|[\d.,])\b(\d{5})(?= (?!Eur)\p{Lu}\p{Ll})'
  bedrooms:
    type: number
    range: [0, 50]
    labels: bedroom, beds, bed, number of bedrooms, no of bedrooms, Schlafzimmer, chambres, nombre de chambres, dormitorios,
      habitaciones, slaapkamers, aantal slaapkamers
    inProse: true
    icons: bed, beds, bedroom, bedrooms, Schlafzimmer, chambre, chambres, dormitorios, slaapkamer, slaapkamers
    nouns: bed, beds, bedroom, bedrooms, bedroomed, double bedroom, double bedrooms, bd, bds, BR, bdrm, Schlafzimmer, chambre,
      chambres, camera da letto, camere da letto, quarto, quartos, dormitorio, dormitorios, habitación, habitaciones, hab, slaapkamer, slaapkamers
  bathrooms:
    type: number
    range: [0, 50]
    labels: bathroom, baths, number of bathrooms, number of bathrooms total, no of bathrooms, Badezimmer, Bäder,
      salles de bain, salles de bains, baños, badkamers, aantal badkamers
    inProse: true
    icons: bath, baths, bathroom, bathrooms, bathtub, shower, Badezimmer, baño, baños, badkamer
    nouns: bath, baths, bathroom, bathrooms, ba, Badezimmer, Bad, Bäder, salle de bain, salle de bains, salles de bain,
      salles de bains, baño, baños, badkamer, badkamers
  receptions:
    name: Reception rooms
    type: number
    range: [0, 20]
    labels: living rooms, Wohnzimmer, séjours, salones, woonkamers
    inProse: true
    icons: reception, receptions, recep, recs, sofa, couch, lounge, chair, armchair, living
    nouns: reception, receptions, reception room, reception rooms, living room, living rooms
  rooms:
    type: number
    range: [1, 100]
    labels: number of rooms, Zimmer, Zimmeranzahl, Anzahl Zimmer, nombre de pièces, estancias, kamers, aantal kamers
    nouns: room, rooms, Zimmer, Zi, pièce, pièces, kamer, kamers
  floorArea:
    type: number
    unit: m²
    range: [5, 100000]
    decimals: 1
    labels: floor size, floor space, living area, internal area, area, size, square feet, Wohnfläche, Fläche, surface,
      surface habitable, superficie, superficie construida, woonoppervlakte, woonoppervlak, oppervlakte, wonen
    units: m², ft²
  propertyType:
    type: choice
    labels: type, home type, type of property, Objektart, Objekttyp, Immobilienart, Wohnungstyp, Haustyp, type de bien,
      tipo, tipo de inmueble, soort woning, soort woonhuis, soort appartement, type woning, soort object
    inProse: true
    narrower:
      house: detached, semi-detached, terraced, bungalow, cottage, townhouse
      detached: bungalow, cottage
      flat: studio, maisonette
    vague: block of flats, open house, public house, room, other, garage, parking space, Stellplatz, plot, Grundstück, terrain, duplex, casa, huis
    unlessBefore: garage, garages, double garage, single garage, garden, gardens, roof, outbuilding, outbuildings, annexe, barn,
      rural, style, prices
    values:
      studio: studios, bedsit, monolocale, estudio, Einzimmerwohnung
      maisonette: maisonettes, Maisonettewohnung
      bungalow: bungalows
      cottage: cottages
      townhouse: town house, townhome, Stadthaus, maison de ville, herenhuis
      semi-detached: semi, Doppelhaushälfte, maison jumelée, pareado, twee-onder-een-kap, 2-onder-1-kapwoning
      terraced: end of terrace, end terrace, mid terrace, terrace house, terrace property, row house, Reihenhaus, Reihenmittelhaus, Reihenendhaus,
        maison mitoyenne, adosado, tussenwoning, hoekwoning, rijtjeshuis
      detached: freistehendes, maison individuelle, chalet independiente, vrijstaande woning
      flat: flats, apartment, apartments, apt, penthouse, condo, condominium, co-op, Wohnung, *wohnung, *wohnungen, appartement,
        appartamento, apartament, mieszkanie, duplex, piso, apartamento, ático, bovenwoning, benedenwoning
      house: open house, public house, houses, villa, farmhouse, family home, single family, Haus, *familienhaus, Wohnhaus, Landhaus, maison, moradia, casa, chalet, huis, woonhuis,
        eengezinswoning
      commercial: office space, offices, block of flats, retail unit, industrial unit, warehouse, Büro, Gewerbe, local commercial, local comercial, oficina, kantoor,
        bedrijfspand
      land: plot, building plot, development site, Baugrundstück, Grundstück, terrain, terreno, parcela, bouwgrond, kavel
      room: double room, single room, house share, flat share, room to rent, room to let, WG-Zimmer, colocation
      other: garage, parking space, houseboat, Stellplatz, woonboot
  legalStatus:
    type: choice
    inProse: true
    vague: loué, rented, pending, contingent
    unlessBefore: with, as, by, on, to, chain, out
    labels: status, availability, property status, Vermarktungsart, statut, estado
    values:
      under-offer: sold STC, SSTC, sold subject to contract, sale agreed, pending, contingent, under contract, onder optie, reserviert, sous offre, sous compromis,
        reservado, onder bod, verkocht onder voorbehoud
      let-agreed: let STC, rented, loué, alquilado, verhuurd
      sold: verkauft, vendu, vendido, verkocht
      to-let: to rent, available to let, for rent, zur Miete, zu vermieten, mieten, à louer, en alquiler, se alquila, te huur
      for-sale: on market, zum Kauf, zu verkaufen, kaufen, à vendre, en venta, se vende, te koop
  offerType:
    type: choice
    labels: listing type, transaction type, Angebotsart
    values:
      for sale: sold, sale agreed, zum Kauf, zu verkaufen, Kaufpreis, à vendre, en venta, se vende, te koop, k.k., kosten koper
      to rent: to let, for rent, let agreed, pcm, pw, per week, zur Miete, zu vermieten, Kaltmiete, Warmmiete, à louer, loyer,
        en alquiler, se alquila, te huur, huurprijs
    inSearch:
      for sale: sale, sales, resale, buy, buying, Kauf, kaufen, vente, acheter, achat, venta, comprar, koop, kopen
      to rent: rent, rental, rentals, renting, let, letting, lettings, Miete, mieten, louer, alquiler, alquilar, huur, huren,
        huurwoningen
    periods: { to rent: MONTH }
