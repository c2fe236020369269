import { expect, test } from 'vitest';
import { isUnseen, zoneOf } from '../../../src/extract/product/area/zones.js';
import { parsePage } from '../../../src/page/parse-page.js';

const card = (name) => `<div class="tile"><a href="/${name}"><img src="a.jpg"></a><b id="${name}">${name}</b></div>`;
const page = parsePage({
  url: 'https://shop.example/pump',
  html: `<body class="has-related"><header><p id="slogan">Pumps since 1950</p></header>
    <div class="has-reviews"><h1>Pump P1</h1><p id="intro">A quiet pump.</p>
      <div class="upsells"><p id="hose">Hose</p></div>
      <div>${card('one')}${card('two')}${card('three')}</div>
      <h2>Ähnliche Produkte</h2><p id="p2">Pump P2, the next size up in this range</p>
      <h2>Technische Daten</h2><p id="weight">2 kg</p>
      <div class="d-none"><p id="closed">Sold out</p></div><p id="desktop" class="hidden md:block">In stock</p>
    </div>`,
});
const element = (id) => page.elements.find(({ attributes }) => attributes.id === id);

test.each([
  ['slogan', 'frame'],
  ['intro', undefined],
  ['hose', 'other-products'],
  ['two', 'other-products'],
  ['p2', 'other-products'],
  ['weight', undefined],
])('#%s is in the zone %s', (id, zone) => {
  expect(zoneOf(page, element(id))).toBe(zone);
});

test('knows the classes that hide', () => {
  expect(['closed', 'desktop'].map((id) => isUnseen(page, element(id)))).toEqual([true, false]);
});
