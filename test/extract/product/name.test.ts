import { expect, test } from 'vitest';
import { read } from './read.js';

const PROSE =
  '<p>Die KP 40 fördert Wasser und dünnflüssige Medien leise und sparsam, auch im Dauerbetrieb über viele Jahre.</p>';
const MENU = '<nav><a href="/">Start</a><a href="/pumpen/">Kreiselpumpen</a><a href="/kontakt">Kontakt</a></nav>';
const FOOT = '<div>© 2020 Brandt Pumpen GmbH</div>';

test.each([
  ['an h1', '<h1>Kreiselpumpe KP 40</h1>'],
  ['an h1 that names the site', '<h1>Brandt Pumpen</h1><h2>Kreiselpumpe KP 40</h2>'],
  ['an h1 that is the logo', '<h1 class="logo"><a href="/">Wir bewegen Wasser</a></h1><h3>Kreiselpumpe KP 40</h3>'],
  ['a slogan in the header', '<div id="header"><h1>Qualität seit 1950</h1></div><h2>Kreiselpumpe KP 40</h2>'],
  ['an h1 that names the section', '<h1>Produkte</h1><h2>Kreiselpumpe KP 40</h2>'],
  ['an h1 that names the category', '<h1>Kreiselpumpen</h1><h2>Kreiselpumpe KP 40</h2>'],
  ['no heading', '<table><tr><td><font size=4><b>Kreiselpumpe KP 40</b></font></td></tr></table>'],
  ['a title drawn by its class', '<div class="titel">Kreiselpumpe KP 40</div><h3>Beschreibung</h3>'],
  ['words for screen readers', '<h1><span class="sr-only">Produkt:</span> Kreiselpumpe KP 40</h1>'],
  ['a cookie notice', '<div class="cookie-box"><h2>Ihre Daten</h2></div><h2>Kreiselpumpe KP 40</h2>'],
])('finds the name under a site-wide title, with %s', async (_, heading) => {
  const html = `<title>Brandt Pumpen GmbH</title>${MENU}${heading}${PROSE}<h2>Technische Daten</h2>${FOOT}`;
  expect((await read(html, 'https://example.de/index.php?id=7'))?.name).toBe('Kreiselpumpe KP 40');
});

test.each([
  '<h1>Brandt Pumpen GmbH</h1>',
  `<h1>Brandt Pumpen</h1><ul id="menu">${'<li><a href="/a">Seite</a>'.repeat(4)}</ul>`,
])('%s is not the name, though only the title says whose site it is', async (heading) => {
  const html = `<title>Brandt Pumpen</title>${heading}<h2>Kreiselpumpe KP 40</h2>${PROSE}`;
  expect((await read(html, 'https://example.de/kp40.html'))?.name).toBe('Kreiselpumpe KP 40');
});

test('prefers the title to a slogan that the address does not share', async () => {
  const html = '<title>Aero X2 | Lumo</title><h1>Light has never felt so good.</h1><h2>Aero X2</h2>';
  expect((await read(html, 'https://lumo.example/aero-x2'))?.name).toBe('Aero X2');
});

test('drops a label that markup sets off within the heading', async () => {
  const html = '<title>Oak Stool - Lumo</title><h1><span class="note">Details about</span> Oak Stool</h1>';
  expect((await read(html))?.name).toBe('Oak Stool');
});

test('takes the title where a script would draw the page', async () => {
  const product = await read('<title>Oak Stool | Lumo</title><div id="app"></div>', 'https://lumo.example/p/1');
  expect(product).toMatchObject({ name: 'Oak Stool', evidence: [{ field: 'name', method: 'title' }] });
});

test('an empty page has no product', async () => {
  expect(await read('<p></p>')).toBeUndefined();
});
