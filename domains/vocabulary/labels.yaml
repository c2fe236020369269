# The words around specifications. Case, accents and punctuation do not matter.

# Words that a label may start or end with, and mean the same.
fillers: product, item, unit, net, total, overall, approx, approximate, ca, available, main, rated, nominal

# A heading that holds one of these stands over specifications.
headings: specification, specifications, specs, spec, specifics, technical, details, characteristics, properties,
  attributes, additional information, more information, product information, key facts, technische, Daten, Eigenschaften,
  Spezifikation, Spezifikationen, Merkmale, Produktdetails, Produktinformationen, caractéristiques, technique, techniques,
  características, especificaciones, técnica, técnicos, detalles, specificaties, kenmerken, eigenschappen,
  caratteristiche, specifiche, tecnici, tecnica, dettagli, especificações, specyfikacja, techniczne, parametry, teknik,
  özellikler, özellikleri, specifikationer, tekniska, tekniske, tekniset, характеристики, параметры, 规格, 技术参数, 仕様

# Labels that state no property of the product.
otherLabels: address, Adresse, Anschrift, dirección, adres, postcode, sales rank, time left, posts to, postage to, seller notes, description, short description, overview, summary, about, info, information, details, more, benefits,
  advantages, highlights, parameter, parameters, property, feature, attribute, value, note, notes, please note, NB, PS,
  important, attention, warning, caution, disclaimer, notice, tip, pro tip, example, source, step, question, answer, Q, A,
  pros, cons, tag, tags, keywords, quantity, qty, total, subtotal, was, now, from, only, sale, each, date, by, update,
  updated, posted, views, search, sort by, show, view, page, home, next, previous, link, links, website, web, url, video,
  image, images, photo, options, new, Beschreibung, Hinweis, Hinweise, importante, Achtung, Vorteile, Menge, Anzahl, Schlagwörter, Summe,
  remarque, quantité, étiquettes, descripción, nota, cantidad, etiquetas, beschrijving, omschrijving, let op, aantal,
  descrizione, quantità, descrição, quantidade, opis, ilość, uwaga, açıklama, not, adet, описание, количество, внимание,
  Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday, Mon, Tue, Wed, Thu, Fri, Sat, Sun, Mon-Fri,
  Monday-Friday, Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag, Sonntag, Mo-Fr

# One of these makes a label one of trade, of opinion or of the site, unless the whole label is a known attribute.
otherWords: price, prices, save, savings, discount, coupon, promo, deposit, payment, payments, APR, VAT, tax, shipping,
  ships, delivery, returns, order, orders, cart, basket, checkout, buy, wishlist, gift, rewards, review, reviews, stars,
  share, follow, subscribe, newsletter, login, password, click, select, choose, download, downloads, cookie, cookies,
  copyright, you, your, we, our, I, my, tel, telephone, phone number, fax, email, e-mail, call, whatsapp, Preis, MwSt,
  Versand, Versandkosten, Lieferzeit, Lieferung, Bewertung, Bewertungen, teilen, wählen, Sie, Ihre, wir, Telefon, prix,
  livraison, avis, partager, vous, votre, nous, téléphone, precio, envío, entrega, compartir, teléfono, prijs, levertijd,
  verzendkosten, delen, telefoon, prezzo, spedizione, corriere, consegna, condividi, preço, frete, cena, dostawa, wysyłka, fiyat,
  kargo, цена, доставка, оплата, отзывы, телефон

# A value that starts with one of these is a link or a prompt.
prompts: view larger, view map, view details, view all, see more, see all, see details, see description, see below, click,
  read more, learn more, show more, more information, more info, download, please, select a, select an, choose, bitte, siehe,
  hier klicken, mehr erfahren, cliquez, voir, en savoir plus, ver más, seleccione, klik, lees meer

# Table columns that hold no value of the product.
otherColumns: method, test method, test methods, test standard, standard, standards, norm, test, tolerance, remark,
  remarks, note, notes, comment, comments, symbol, imperial, Prüfnorm, Prüfmethode, Methode, Bemerkung, norme, norma,
  método, test metodu, standart
