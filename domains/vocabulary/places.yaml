# What every attribute of type `place` starts with. No gazetteer lists all streets, so an address is known by its form.

labels: address, location, Adresse, Standort, Ort, localisation, dirección, ubicación, adres, locatie
icons: address, addr, location, locality, city, town, map marker, pin, Adresse, adres, Ort, localisation, ubicacion

patterns:
  # `23 Mill Road, Witney, OX28`
  - "((?:\\d{1,5}[a-z]? )?(?!Test |Wheel |Hand )(?:\\p{Lu}[\\p{L}'’-]+ ){1,3}(?:Road|Rd|Street|St|Avenue|Ave|Lane|Close|Drive|Way|Place|Court|Crescent|Gardens|Grove|Terrace|Square|Mews|Hill|Walk|Row|Boulevard|Blvd|ROAD|STREET|AVENUE|LANE|CLOSE)\\b(?:,? (?:\\d[A-Z]{2}|\\d{5}|(?!For|To|FOR|TO)\\p{Lu}[\\p{L}\\d'’-]*)){0,8})"
  # `Witney, Oxfordshire, OX28 6AB`
  - "((?:\\p{Lu}[\\p{L}'’-]+,? ){1,6}[A-Z]{1,2}\\d[A-Z\\d]? \\d[A-Z]{2})\\b"
  # `Mühlweg 4, 35390 Gießen`, `2511 DK Den Haag`
  - '((?:\p{Lu}[\p{L}. -]{2,40} \d{1,4}[a-z]?,? )?\b(?:\d{5}|\d{4} ?(?!KG|CC|KM)[A-Z]{2}) (?!Eur|EUR|KM|Km|Mile|MILE|SOLD|Sold)\p{Lu}\p{L}[\p{L}-]+(?: \p{Lu}[\p{L}-]+){0,2})'

# Too common to mean a place, unless a class says so or most records have the like at the same spot.
guesses:
  # Capitalised words and numbers, with the small words of place names between them
  - "^((?:(?:\\p{Lu}[\\p{L}\\d'’./&-]*|\\d[\\p{L}\\d/+-]*|\\(\\d{2,5}\\)|'[st][ -]\\p{L}+|[/&.…]|\\.\\.\\.|at|on|upon|under|of|the|and|near|nr|off|road|street|lane|am|an|im|bei|der|de|del|des|du|la|le|les|sur|rue|van|den|aan|ter)(?:,+ ?| ,? ?|$)){1,18})$"
  # `Barn conversion in Witney`
  - "(?<=(?:^| )(?:in|à|en|te) )((?:\\p{Lu}[\\p{L}'’-]+,? ){0,3}\\p{Lu}[\\p{L}'’-]+)$"
