# The words around people's contact details. Each is one word; case and accents do not matter.

# A number after one of these is a phone number.
phone: tel, tlf, tfno, telf, telephone, phone, fax, telefax, call, calling, whatsapp, hotline, Telefon, Fon, Telefonnummer,
  Rufnummer, Durchwahl, appelez, teléfono, llame, llamar, telefoon, bel, telefono, chiama, telefone, тел, телефон, 电话, 電話

# These also come before battery sizes and radio bands, so the number must look like a phone number too.
mobile: mobile, mob, cell, text, ph, Handy, Mobil, portable, móvil, mobiel, cellulare, GSM

# A number after one of these is none, whatever its shape.
identifier: part, article, art, item, model, ref, reference, order, serial, code, SKU, MPN, EAN, GTIN, UPC, ISBN, OEM, OE, CAS,
  replaces, Artikelnummer, Artikel, Bestellnummer, Teilenummer, Modell, Typ, référence, referencia, código, codice

# A name after one of these is a contact's.
person: attn, salesperson, negotiator, Ansprechpartner, Ansprechpartnerin, Kontaktperson, Geschäftsführer,
  Geschäftsführerin, Inhaber, Inhaberin, interlocuteur, interlocutrice, contactpersoon, referente, yetkili

# These come before contacts' names, and before other things too.
contact: contact, contacts, contacting, call, ask, speak, talk, Kontakt, kontaktieren, rufen, wenden, contactez, contacter,
  appelez, contacto, contacte, contactar, llame, pregunte, preguntar, bel, contatto, contattare, contato

titles: Mr, Mrs, Ms, Miss, Dr, Prof, Herr, Herrn, Frau, Ing, Dipl, M, Mme, Mlle, Monsieur, Madame, Sr, Sra, Señor, Señora, dhr,
  mevr, mevrouw, heer, Sig, Pan, Pani

# Parts of a name in lower case.
particles: van, von, de, der, den, del, da, di, la, le

# These may stand between a name and the word or number that marks it. They are never part of a name.
links: on, at, or, to, for, with, via, is, our, us, the, and, please, now, today, directly, direct, person, can, be, reached, contacted, email, e, mail, ring, no, nr,
  number, T, erreichen, erreichbar, unter, oder, ist, Sie, sich, an, uns, bitte, Ihr, Ihre, für, au, ou, pour, al, a, o, en, con, por, para, op, of,
  met, voor, sales, manager, director, agent, team, office, department, service, services, support, customer, technical,
  export, Vertrieb, Verkauf, Leiter, commercial, ventas, verkoop

# What else `Contact` is followed by.
things: gold, silver, copper, brass, alloy, nickel, tin, steel, plated, normally, open, closed, lens, lenses, adhesive, cement,
  center, centre, form, details, information, material, resistance, rating, type, angle, pressure, surface, area
