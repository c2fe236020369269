# Dots and case do not matter: `S.p.A.` is `SpA`.
legalForms: Ltd, Limited, PLC, LLP, LLC, LP, Inc, Incorporated, Corp, Corporation, Co, Company, Pty, Pvt, Pte, Private,
  GmbH, gGmbH, mbH, AG, KG, KGaA, OHG, UG, GbR, eK, eG, SE, SA, SAS, SASU, SARL, EURL, SNC, Cie, SL, SLU, SAU, SpA, Srl,
  Srls, Lda, Ltda, BV, NV, VOF, BVBA, SPRL, AB, AS, ASA, ApS, A/S, Oy, Oyj, OÜ, UAB, SIA, sp z oo, sp j, sro, spol, Kft,
  Zrt, doo, AŞ, Ltd Şti, Şti, San, Tic, OOO, ООО, ТОВ, KK, Sdn Bhd, Bhd, SA de CV, FZE, FZCO

# What a name may carry besides the brand: `Acme Group` makes `Acme`.
descriptors: group, groupe, gruppe, grup, grupo, gruppo, holding, holdings, international, global, worldwide, industries,
  technologies, technology, systems, products, manufacturing, electronics, brands, USA, US, UK, Europe, America, Deutschland,
  France, official, store, shop, online

# In a title, a logo's text or a copyright line, these stand beside the name.
besideName: copyright, copyrights, copyrighted, all rights reserved, all right reserved, all content, alle Rechte vorbehalten,
  tous droits réservés, todos los derechos reservados, derechos reservados, todos os direitos reservados,
  alle rechten voorbehouden, tutti i diritti riservati, wszelkie prawa zastrzeżone, tüm hakları saklıdır,
  všechna práva vyhrazena, все права защищены, 版权所有, logo, logotipo, logotype, homepage, home page, welcome to,
  willkommen bei, herzlich willkommen bei, bienvenue chez, bienvenue sur, bienvenido a, bienvenidos a, welkom bij,
  official site, official website, official store, site officiel, sitio oficial, offizielle Website, resmi web sitesi,
  resmi web sayfası, back to, go to, return to, link to, zur Startseite, privacy, terms, cookie policy, sitemap, site map,
  Impressum, Datenschutz, mentions légales, aviso legal, and its affiliates, or its affiliates, and its, registered,
  trading as, VAT

# What follows these names someone else.
credits: powered by, designed by, design by, developed by, created by, built by, built with, made with, website by, site by,
  theme by, theme, template, web design, webdesign, hosted by, map data, photo, photos, image, images, réalisé par,
  diseñado por, desarrollado por, realisatie, realizacja

# None of these is a company's name.
notNames: the, search, search results, disclaimer, home, start, index, main, welcome, default, untitled, untitled document, site, website, my site, my website, my store,
  my blog, blog, news, shop, store, products, product, about, about us, contact, contact us, company, company name,
  your company, brand, header, footer, menu, icon, image, white, black, dark, light, mobile, sticky, retina, admin, WordPress,
  React App, Joomla, loading, redirect, redirecting, page has moved, page not found, just a moment, Startseite, Willkommen,
  Kontakt, Produkte, accueil, inicio, início, anasayfa, ana sayfa, strona główna, главная, 首页

# Mail at these hosts says nothing about a company.
mailProviders: gmail, googlemail, hotmail, outlook, live, yahoo, aol, icloud, gmx, web, t-online, orange, wanadoo, free, mail,
  yandex, qq, example, btinternet, btconnect

# How a company says that it makes things, and that it sells what others make.
makes: manufacturer of, manufacturers of, is a manufacturer, are a manufacturer, leading manufacturer, manufacturer and,
  and manufacturer, professional manufacturer, we manufacture, manufactures, and manufacture, manufacture and, we produce,
  producer of, maker of, makers of, our factory, our factories, our manufacturing, our production, we design and build,
  Hersteller von, führender Hersteller, wir fertigen, wir produzieren, wir entwickeln und, fertigen wir, produzieren wir,
  eigene Fertigung, eigener Fertigung, unsere Produktion, fabricant de, fabricant français, nous fabriquons,
  conçoit et fabrique, fabricante de, fabricantes de, fabricamos, fabrikant van, producent van, wij produceren,
  produttore di, produttori di, produciamo, producentem, producent, produkujemy, üreticisi, üretiyoruz, tillverkar,
  tillverkare av, výrobce, vyrábíme, производим, производитель
resells: distributor of, distributors of, distributor for, reseller of, reseller for, dealer of, dealer for, retailer of,
  importer of, stockist of, stockists of, we distribute, we stock, leading brands, top brands, leading manufacturers,
  Fachhändler für, Großhändler für, Vertragshändler, führender Marken, distributeur de, revendeur de, grandes marques,
  distribuidor de, distribuidores de, distribuimos, mejores marcas, distributeur van, importeur van, distributore di,
  rivenditore di, dystrybutor, dystrybutorem, distribütörü, дистрибьютор
