# Words that matter when two names are compared. Letter case and accents do not count.

# Each colour in other languages.
colours:
  black: blk, schwarz, noir, noire, negro, negra, nero, nera, zwart, zwarte, preto, czarny, czarna, svart, sort, musta, černý, černá, fekete, negru, neagră, siyah, crna, crni, черный, черен
  white: wht, weiß, blanc, blanche, blanco, blanca, bianco, bianca, wit, witte, branco, biały, biała, vit, hvid, hvit, valkoinen, bílý, bílá, fehér, alb, beyaz, белый
  grey: gray, grau, gris, grigio, grijs, cinza, szary, grå, harmaa, šedý, szürke, gri, серый
  silver: silber, argent, plata, argento, zilver, prata, srebrny, sølv, hopea, argintiu, gümüş
  gold: golden, dorado, oro, goud, złoty, guld
  red: rot, rouge, rojo, roja, rosso, rossa, rood, vermelho, czerwony, röd, rød, červený, piros, roșu, kırmızı, красный
  blue: blau, bleu, bleue, azul, blauw, niebieski, blå, modrý, kék, albastru, mavi, синий
  green: grün, vert, verte, verde, groen, zielony, grön, grøn, grønn, zelený, zöld, yeşil, зеленый
  yellow: gelb, jaune, amarillo, giallo, geel, amarelo, żółty, gul, keltainen, žlutý, žlutá, sárga, galben, sarı, желтый
  orange: naranja, arancione, oranje, laranja, pomarańczowy, turuncu
  pink: rosa, roze, różowy, pembe
  purple: violet, violett, lila, morado, viola, paars, fioletowy
  brown: marron, marrone, bruin, brązowy, brun, kahverengi
  cyan: cian, ciano, cyaan
  magenta:
  beige:
  stainless: inox, Edelstahl, rvs

# Spellings of one word.
synonyms:
  "1": one
  "2": two, ii
  "3": three, iii
  "4": four, iv
  "5": five
  "6": six, vi
  "7": seven, vii
  "8": eight, viii
  mark: mk
  pro: professional
  color: colour
  plus: +

# Words that make another product of a name: `970 EVO` and `970 EVO Plus`.
editions: plus, pro, max, mini, micro, lite, ultra, super, ti, xl, xs, xt, se, oc, air, slim, mark, deluxe, premium,
  standard, basic, platinum, ultimate, elite, extreme, upgrade, academic, education, family, kit, bundle, combo, body, only,
  used, refurbished, remanufactured

# Things that are named after the product that they go with.
accessories: case, cover, sleeve, bag, pouch, charger, battery, strap, cable, adapter, mount, stand, holder, dock, protector, filter,
  heatsink, replacement, spare, refill, Hülle, Tasche, Akku, Ladegerät, Halterung, Zubehör, coque, housse, chargeur,
  funda, cargador, custodia, hoes, hoesje, etui

# Specifications that give a pack's size.
packSpecs: pack, packSize, packQuantity, packOf, unitsPerPack, itemsPerPack, numberOfItems, count, pieces

# Specifications whose quantities count as if they stood in the name.
definingSpecs: capacity, storage, memory, volume, screenSize, batteryCapacity

# `6 pack`, `6er Set` and `6 pcs`.
afterCount: pack, packs, pk, pck, pak, er pack, er set, pcs, pc, piece, pieces, count, ct, units, Stück, Stk, stuks, pièces,
  piezas, unidades, uds, pezzi, pz, szt, sztuk, ks, adet, шт

# `Pack of 6`.
beforeCount: pack of, set of, box of, case of, lot of, lot de, pack de, paquete de, caja de, set van, set di, confezione da

# What follows these is what the product goes with, and not the product.
relations: for, fits, compatible, with, für, mit, pour, avec, para, con, voor, met, dla, til, till, için, для

# Roughly what a US dollar buys. Only to see whether two prices are alike: no price is ever shown converted.
perDollar: { USD: 1, EUR: 0.9, GBP: 0.78, CHF: 0.93, CAD: 1.35, AUD: 1.45, NZD: 1.6, SGD: 1.35, HKD: 7.8, SEK: 10, NOK: 10,
  DKK: 6.7, PLN: 4, CZK: 23, HUF: 330, RON: 4.4, BGN: 1.75, AED: 3.67, SAR: 3.75, QAR: 3.64, ILS: 3.5, ZAR: 17, INR: 78,
  MYR: 4.3, THB: 33, PHP: 53, VND: 24000, JPY: 130, CNY: 7, KRW: 1250, MXN: 20, BRL: 5.2, ISK: 135, KES: 120 }
