# Homes, land and commercial property, for sale or to let.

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

# Tents, dolls' houses and sheds have rooms too.
ruledOutBy: add to cart, add to basket, add to bag, in den Warenkorb, ajouter au panier, añadir al carrito,
  añadir a la cesta, in winkelwagen, in winkelmand, tent, tents, Zelt, tente, doll, dolls, dollhouse, Puppenhaus, toy, toys,
  caravan, motorhome, yacht, draft, draught, EAN

attributes:
  location:
    asShown: true
    labels: address, property address, street address, Adresse, Lage, Standort, Ort, localisation, dirección, ubicación,
      adres, locatie
    patterns:
      # A line of capitalised words alone, with a street or a postcode among them
      - '^(?!.*\b(?:Bed|Bedrooms?|Sale|Rent|Let|Call)\b)(?=.*(?:\b(?:Road|Street|Avenue|Lane|Close|Crescent)[,.]|[,.] [A-Z]{1,2}\d\d?\b|\p{Ll}(?:straße|straat|laan|weg|plein) \d))((?:[\p{Lu}\d][\p{L}\d''’.-]*,? (?:/ )?){1,14}[\p{Lu}\d][\p{L}\d-]*)\.?$'
      # `… for sale in Jericho, Oxford`
      - '(?:[Ss]ale|[Rr]ent|[Ll]et|Kauf|Miete|vendre|louer|venta|alquiler|koop|huur) (?:in|à|en) ((?:[\p{Lu}\d][\p{L}\d''’-]*,? ){0,8}[\p{Lu}\d][\p{L}\d''’-]*)'
      # `23 Mill Road, Witney, OX28`
      - "((?:\\d{1,5}[a-z]? )?(?:\\p{Lu}[\\p{L}'’-]+ ){1,3}(?:Road|Rd|Street|St|Avenue|Ave|Lane|Close|Drive|Way|Place|Court|Crescent|Gardens|Grove|Terrace|Square|Mews|Hill|Walk|Row|Boulevard|Blvd|ROAD|STREET|AVENUE|LANE|CLOSE)\\b(?:,? (?:\\d[A-Z]{2}|\\d{5}|(?!For|To|FOR|TO)\\p{Lu}[\\p{L}\\d'’-]*)){0,8})"
      # `Witney, Oxfordshire, OX28 6AB`
      - "((?:\\p{Lu}[\\p{L}'’-]+,? ){1,6}[A-Z]{1,2}\\d[A-Z\\d]? \\d[A-Z]{2})\\b"
      # `Mühlweg 4, 35390 Gießen`, `2511 DK Den Haag`
      - '((?:\p{Lu}[\p{L}. -]{2,40} \d{1,4}[a-z]?,? )?\b(?:\d{5}|\d{4} ?[A-Z]{2}) (?!Eur)\p{Lu}\p{Ll}[\p{L}-]+(?: \p{Lu}[\p{L}-]+){0,2})'
  postcode:
    labels: post code, postal code, zip, zip code, PLZ, Postleitzahl, code postal, código postal
    patterns:
      - '\b([A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2})\b'
      - '(?:[,.] |\p{Ll} )([A-Z]{1,2}\d[A-Z\d]?)(?=$|,| [-|])'
      - '(?<=, )([A-Z]\d\d ?[A-Z][A-Z\d]{3})$'
      - '\b(\d{4} ?[A-Z]{2})(?= \p{Lu})'
      - '(?<=, [A-Z]{2} |\()(\d{5})\b'
      - '(?<![£$€] ?|[\d.,])\b(\d{5})(?= (?!Eur)\p{Lu}\p{Ll})'
  bedrooms:
    type: number
    range: [0, 50]
    labels: bedroom, beds, bed, number of bedrooms, no of bedrooms, Schlafzimmer, chambres, nombre de chambres, dormitorios,
      habitaciones, slaapkamers, aantal slaapkamers
    nouns: bed, beds, bedroom, bedrooms, bedroomed, double bedroom, double bedrooms, bd, bds, Schlafzimmer, chambre,
      chambres, dormitorio, dormitorios, habitación, habitaciones, hab, slaapkamer, slaapkamers
  bathrooms:
    type: number
    range: [0, 50]
    labels: bathroom, baths, number of bathrooms, number of bathrooms total, no of bathrooms, Badezimmer, Bäder,
      salles de bain, salles de bains, baños, badkamers, aantal badkamers
    nouns: bath, baths, bathroom, bathrooms, ba, Badezimmer, Bad, Bäder, salle de bain, salle de bains, salles de bain,
      salles de bains, baño, baños, badkamer, badkamers
  receptions:
    name: Reception rooms
    type: number
    range: [0, 20]
    labels: living rooms, Wohnzimmer, séjours, salones, woonkamers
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
      tipo, tipo de inmueble, soort woning, soort woonhuis, soort appartement, type woning
    values:
      studio: bedsit, estudio, Einzimmerwohnung
      maisonette: duplex, Maisonettewohnung
      bungalow:
      cottage:
      townhouse: town house, Stadthaus, maison de ville, herenhuis
      semi-detached: semi, Doppelhaushälfte, maison jumelée, pareado, twee-onder-een-kap, 2-onder-1-kapwoning
      terraced: end of terrace, end terrace, mid terrace, terrace house, Reihenhaus, Reihenmittelhaus, Reihenendhaus,
        maison mitoyenne, adosado, tussenwoning, hoekwoning, rijtjeshuis
      detached: freistehendes, maison individuelle, chalet independiente, vrijstaande woning
      flat: apartment, penthouse, condo, condominium, Wohnung, Etagenwohnung, Eigentumswohnung, Dachgeschosswohnung,
        Erdgeschosswohnung, appartement, piso, apartamento, ático, bovenwoning, benedenwoning
      house: villa, farmhouse, single family, Haus, Einfamilienhaus, Mehrfamilienhaus, maison, casa, chalet, huis, woonhuis,
        eengezinswoning
      commercial: office space, retail unit, warehouse, Büro, Gewerbe, local commercial, local comercial, oficina, kantoor,
        bedrijfspand
      land: building plot, Baugrundstück, Grundstück, terrain, terreno, parcela, bouwgrond, kavel
      room: house share, flat share, room to rent, room to let, WG-Zimmer, colocation
      other: parking space, houseboat, Stellplatz, woonboot
  legalStatus:
    type: choice
    labels: status, availability, property status, Vermarktungsart, statut, estado
    values:
      under-offer: sold STC, SSTC, sold subject to contract, sale agreed, pending, reserviert, sous offre, sous compromis,
        reservado, onder bod, verkocht onder voorbehoud
      let-agreed: let STC, rented, loué, alquilado, verhuurd
      sold: verkauft, vendu, vendido, verkocht
      to-let: to rent, for rent, zur Miete, zu vermieten, mieten, à louer, en alquiler, se alquila, te huur
      for-sale: zum Kauf, zu verkaufen, kaufen, à vendre, en venta, se vende, te koop
