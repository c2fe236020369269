import { linksOf } from '../../src/page/links.js';
import { parsePage } from '../../src/page/parse-page.js';
import { classifyPage } from '../../src/sieve/classify-page.js';
import type { ExtraSegments, PageKind, SitePage } from '../../src/sieve/types.js';

/** A small invented site: each path's right kind and markup. */
export type Site = Record<string, [PageKind, string]>;

export const ORIGIN = 'https://example.com';

export async function classifySite(site: Site, segments?: ExtraSegments): Promise<SitePage[]> {
  const pages = Object.entries(site).map(([path, [, html]]) => parsePage({ html, url: ORIGIN + path }));
  return Promise.all(
    pages.map(async (page) => ({
      url: page.url,
      verdict: await classifyPage(page, segments),
      links: linksOf(page).map(({ url }) => url),
    })),
  );
}

const slug = (name: string) => name.toLowerCase().replaceAll(' ', '-');
const links = (entries: string[][]) => entries.map(([text, href]) => `<li><a href="${href}">${text}</a></li>`).join('');

/** A table layout with no folders, headings or classes. */
export function germanWorkshop(): Site {
  const menu = [
    ['Start', 'index.html'],
    ['Produkte', 'produkte.html'],
    ['Über uns', 'wir.html'],
    ['Kontakt', 'kontakt.html'],
  ];
  const page = (body: string) =>
    `<html><title>Holzwerk GmbH</title><body><table><tr><td><ul>${links(menu)}</ul></td><td>${body}</td></tr></table>`;
  const names = ['Hobelbank', 'Schnitzbock', 'Leimzwinge', 'Werkzeugschrank'];
  const product = (name: string) => `<b>${name}</b><br><img src="bilder/${slug(name)}.jpg">
    <p>Aus massiver Buche gefertigt und zweifach geölt, für den täglichen Einsatz in Schule und Werkstatt.</p>
    <p>Länge: 120 cm<br>Gewicht: 14 kg</p>`;
  const row = (name: string) =>
    `<tr><td><img src="bilder/k.jpg"></td><td><a href="${slug(name)}.html">${name}</a></td></tr>`;
  return {
    '/': [
      'other',
      page('<b>Willkommen</b><p>Seit 1962 bauen wir in unserer Werkstatt Geräte für Tischler und Schulen.</p>'),
    ],
    '/produkte.html': ['listing', page(`<b>Produkte</b><table>${names.map(row).join('')}</table>`)],
    '/wir.html': [
      'other',
      page(
        '<b>Über uns</b><img src="halle.jpg"><p>Wir sind ein Familienbetrieb. 1962 gegründet, zogen wir 1988 in unsere heutige Halle, wo wir bis heute fertigen.</p>',
      ),
    ],
    '/kontakt.html': ['other', page('<b>Kontakt</b><p>Schreiben Sie uns: info@example.com</p>')],
    ...Object.fromEntries(names.map((name) => [`/${slug(name)}.html`, ['product', page(product(name))]])),
  };
}

const article = (title: string, date: string, text: string) =>
  `<article class="post"><h1>${title}</h1><time>${date}</time><img src="/media/1.jpg"><p>${text}</p></article>`;
const card = (name: string, href: string) =>
  `<div class="box"><a href="${href}"><img src="/media/t.jpg"><h3>${name}</h3></a></div>`;
const framed = (menu: string[][], title: string, body: string) =>
  `<html><title>${title} | Example</title><body><nav><ul>${links(menu)}</ul></nav><main>${body}</main></body>`;

/** Nothing says "product": no such word, no price, no number and no table. */
export function italianDairy(): Site {
  const menu = [
    ['Home', '/'],
    ['I formaggi', '/formaggi/'],
    ['Chi siamo', '/chi-siamo/'],
    ['Notizie', '/notizie/'],
  ];
  const names = ['Caciotta', 'Pecorino fresco', 'Pecorino stagionato', 'Ricotta', 'Stracchino', 'Primo sale'];
  const path = (name: string) => `/formaggi/${slug(name)}/`;
  const product = (
    name: string,
  ) => `<div class="scheda"><h1>${name}</h1><img src="/media/${slug(name)}.jpg" alt="${name}">
    <p>Pasta morbida e sapore dolce, con sentori di erba e di panna. Si abbina al miele e ai vini bianchi giovani.</p></div>`;
  const news = ['Una medaglia alla fiera di primavera', 'Porte aperte in caseificio', 'Il nuovo pascolo in collina'];
  const story =
    'Domenica abbiamo accolto molte famiglie nel nostro caseificio, e ringraziamo tutti coloro che sono venuti.';
  return {
    '/': ['other', framed(menu, 'Caseificio', `<h1>Il gusto della collina</h1><p>${story}</p>`)],
    '/formaggi/': [
      'listing',
      framed(
        menu,
        'I formaggi',
        `<h1>I formaggi</h1><div>${names.map((name) => card(name, path(name))).join('')}</div>`,
      ),
    ],
    '/chi-siamo/': ['other', framed(menu, 'Chi siamo', `<h1>Chi siamo</h1><img src="/media/a.jpg"><p>${story}</p>`)],
    '/notizie/': [
      'other',
      framed(
        menu,
        'Notizie',
        `<h1>Notizie</h1><div>${news.map((title) => card(title, `/notizie/${slug(title)}/`)).join('')}</div>`,
      ),
    ],
    ...Object.fromEntries(names.map((name) => [path(name), ['product', framed(menu, name, product(name))]])),
    ...Object.fromEntries(
      news.map((title) => [
        `/notizie/${slug(title)}/`,
        ['other', framed(menu, title, article(title, '12/05/2024', story))],
      ]),
    ),
  };
}

export function chineseFactory(): Site {
  const menu = [
    ['首页', '/'],
    ['产品中心', '/cp.html'],
    ['关于我们', '/gy.html'],
  ];
  const models = ['KT-200', 'KT-350', 'KT-500'];
  const product = (model: string) => `<h2>${model} 离心泵</h2><img src="/up/1.jpg"><h3>技术参数</h3>
    <table><tr><td>功率</td><td>2.2kW</td></tr><tr><td>重量</td><td>35kg</td></tr></table><p>适用于输送清水及类似液体。</p>`;
  return {
    '/': ['other', framed(menu, '首页', '<h2>欢迎</h2><p>我们自1998年起生产水泵。</p>')],
    '/cp.html': [
      'listing',
      framed(
        menu,
        '产品中心',
        `<h2>产品中心</h2><div>${models.map((model, id) => card(`${model} 离心泵`, `/show-${id}.html`)).join('')}</div>`,
      ),
    ],
    '/gy.html': [
      'other',
      framed(menu, '关于我们', '<h2>关于我们</h2><img src="/up/2.jpg"><p>公司成立于1998年，占地2000m²。</p>'),
    ],
    ...Object.fromEntries(
      models.map((model, id) => [`/show-${id}.html`, ['product', framed(menu, `${model} 离心泵`, product(model))]]),
    ),
  };
}

/** Its products are posts of its blog, or lie in any other folder. */
export function lampMaker(folder: string): Site {
  const menu = [
    ['Home', '/'],
    ['Lamps', `/${folder}/`],
    ['Contact', '/contact'],
  ];
  const names = ['Arc 40', 'Arc 60', 'Halo S2', 'Halo S3', 'Beam 12', 'Beam 24', 'Cone 30', 'Cone 45'];
  const path = (name: string) => `/${folder}/${slug(name)}`;
  const product = (name: string) => `<h1>${name}</h1><img src="/media/${slug(name)}.jpg" alt="${name}">
    <p>The ${name} is a dimmable wall lamp in brushed aluminium, with a warm light that suits halls and stairways.</p>
    <h2>Specifications</h2><dl><dt>Power</dt><dd>12 W</dd><dt>Height</dt><dd>400 mm</dd><dt>Weight</dt><dd>1.2 kg</dd></dl>`;
  return {
    '/': ['other', framed(menu, 'Home', '<h1>Light for quiet rooms</h1><p>We have made lamps by hand since 1994.</p>')],
    '/contact': [
      'other',
      framed(menu, 'Contact', '<h1>Contact</h1><form><input name="email"><textarea></textarea></form>'),
    ],
    ...Object.fromEntries(names.map((name) => [path(name), ['product', framed(menu, name, product(name))]])),
  };
}

/** It has series of like pages, and no product. */
export function lawFirm(): Site {
  const menu = [
    ['Home', '/'],
    ['What we do', '/practice/'],
    ['Contact', '/contact/'],
  ];
  const fields = ['Family law', 'Employment', 'Wills and probate', 'Disputes', 'Conveyancing', 'Immigration'];
  const text =
    'Our solicitors have advised clients for thirty years. We listen first, and we tell you plainly where you stand.';
  const path = (field: string) => `/practice/${slug(field)}/`;
  const page = (field: string) =>
    `<h1>${field}</h1><img src="/media/desk.jpg"><p>${text}</p><h2>How can we help?</h2><p>${text}</p>`;
  return {
    '/': ['other', framed(menu, 'Home', `<h1>Advice you can act on</h1><p>${text}</p>`)],
    '/practice/': [
      'other',
      framed(
        menu,
        'What we do',
        `<h1>What we do</h1><p>${text}</p><div>${fields.map((field) => card(field, path(field))).join('')}</div>`,
      ),
    ],
    ...Object.fromEntries(fields.map((field) => [path(field), ['other', framed(menu, field, page(field))]])),
  };
}
