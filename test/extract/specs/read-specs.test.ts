import { describe, expect, it } from 'vitest';
import { readFacts } from '../../../src/extract/specs/read-facts.js';
import { readSpecs } from '../../../src/extract/specs/read-specs.js';
import { parsePage } from '../../../src/page/parse-page.js';

function read(body, name = 'Garden pump') {
  const page = parsePage({ html: `<h1>${name}</h1>${body}`, url: 'https://example.com/pump' });
  return readSpecs(page, readFacts(page, name), []);
}

const shown = (body, name?) => read(body, name).specs.map(({ label, text }) => `${label}=${text}`);
const table = (...rows) => `<table>${rows.map((row) => `<tr><td>${row.split('|').join('<td>')}`).join('')}</table>`;
const jsonLd = (data) => `<script type="application/ld+json">${JSON.stringify(data)}</script>`;

describe('a specification', () => {
  it.each([
    ['a row-wise table', table('Weight|5 kg', 'Impeller|Brass', 'Height:|30 cm')],
    ['a column-wise table', table('Weight|Impeller|Height', '5 kg|Brass|30 cm')],
    ['two lists in one table', table('Weight|5 kg|Impeller:|Brass', 'Height|30 cm||')],
    [
      'a table with units and methods',
      table('Property|Unit|Value|Method', 'Weight|kg|5|ISO 1', 'Impeller|-|Brass|', 'Height|cm|30|ISO 2'),
    ],
    [
      'a table with titles and groups',
      `<table><tr><th colspan=3>Data<tr><th rowspan=2>Pump<td>Weight<td>5 kg<tr><td>Impeller<td>Brass
       <tr><th>Height<td colspan=2>30 cm</table>`,
    ],
    ['a definition list', '<dl><dt>Weight<dd>5 kg<dt>Impeller<dd>Brass<dt>Height<dd>30 cm</dl>'],
    ['lines', '<p>Weight: 5 kg<br>• Impeller: Brass<br>Height - 30 cm</p>'],
    ['one line', '<p>Weight: 5 kg | Impeller: Brass | Height: 30 cm</p>'],
    ['bold labels', '<p><b>Weight</b> 5 kg<br><b>Impeller:</b><br>Brass<br><b>Height</b> 30 cm</p>'],
    [
      'pairs of elements',
      `<div><div><p>Weight</p><p>5 kg</p></div><div><span>Impeller</span> Brass</div><div>Height <i>30 cm</i></div></div>`,
    ],
    [
      'a grid',
      '<div><div>Weight</div><div>5 kg</div><div>Impeller</div><div>Brass</div><div>Height</div><div>30 cm</div></div>',
    ],
  ])('is read from %s', (_, body) => {
    expect(shown(body)).toEqual(['Weight=5 kg', 'Impeller=Brass', 'Height=30 cm']);
  });

  it('has a key, a number and evidence', () => {
    expect(read(`<div id="data">${table('Gewicht|1.500 g', 'Höhe|2,5 cm')}</div>`)).toMatchObject({
      specs: [
        { label: 'Gewicht', text: '1.500 g', key: 'weight', number: 1.5, unit: 'kg' },
        { key: 'height', number: 25, unit: 'mm' },
      ],
      evidence: [
        {
          field: 'specs.weight',
          method: 'markup',
          selector: '#data > table > tbody > tr:nth-of-type(1) > td:nth-of-type(2)',
        },
        { field: 'specs.height', text: 'Höhe: 2,5 cm' },
      ],
    });
  });

  it('takes the decimal mark from its neighbours', () => {
    expect(read(table('Peso|61,800 kg', 'Altura|61,5 cm')).specs[0].number).toBe(61.8);
  });

  it('is read in a language whose labels are unknown', () => {
    const lines = ['Mootor', 'Korpus', 'Tiivik', 'Tihend', 'Kaabel', 'Pistik', 'Lüliti', 'Jalg', 'Sang', 'Kaas'];
    expect(shown(table(...lines.map((label) => `${label}|Jah`)))).toHaveLength(lines.length);
  });
});

describe('a table of several models', () => {
  const sideBySide = table('Model|P1|P1 Pro', 'Weight|5 kg|7 kg', 'Voltage|230 V|230 V');

  it.each([
    ['columns', sideBySide],
    ['rows', table('Model|Weight|Voltage', 'P1|5 kg|230 V', 'P1 Pro|7 kg|230 V')],
  ])('in %s gives each value once, and each model its own', (_, body) => {
    expect(shown(body).sort()).toEqual(['Voltage=230 V', 'Weight=5 kg', 'Weight=7 kg']);
    expect(read(body).models).toMatchObject([
      { name: 'P1', specs: [{ number: 5 }, { number: 230 }] },
      { name: 'P1 Pro', specs: [{ number: 7 }, { number: 230 }] },
    ]);
  });

  it('gives only the model that the page is about', () => {
    expect(shown(sideBySide, 'Garden pump P1 Pro')).toEqual(['Weight=7 kg', 'Voltage=230 V']);
  });
});

describe('structured data', () => {
  it('adds what the page does not show, from the product’s own item', () => {
    const other = jsonLd({ '@type': 'Product', name: 'Hose', color: 'Yellow' });
    const own = jsonLd({
      '@type': 'Product',
      name: 'Garden pump',
      sku: 'P1',
      color: 'Green',
      weight: { value: '1.250', unitCode: 'KGM' },
      height: '31 cm',
      additionalProperty: { name: 'Pressure', minValue: 1, maxValue: 4, unitText: 'bar' },
    });
    expect(read(`${other}${own}<p>Height: 30 cm</p>`).specs).toMatchObject([
      { key: 'height', number: 300 },
      { key: 'colour', text: 'Green' },
      { key: 'weight', number: 1.25 },
      { key: 'pressure', number: 1, upTo: 4 },
    ]);
  });
});

describe('what only looks like a specification', () => {
  it.each([
    ['the offer', '<ul><li>Price: £20<li>SKU: P1<li>Category: Pumps<li>Delivery: 2 days</ul>'],
    ['a picker', '<div><p>Colour: Green</p><input type=radio><input type=radio></div>'],
    ['a link', '<p>Dimensions: <a href="/d.pdf">Download the drawing</a></p>'],
    ['a review', '<div class="reviews"><p>Height: 180 cm</p><p>Size: M</p></div>'],
    ['another product', `<section><h2>You may also like</h2>${table('Weight|9 kg', 'Height|1 m')}</section>`],
    ['opening hours', table('Monday|9 - 17', 'Tuesday|9 - 17', 'Friday|9 - 12')],
    ['the footer', '<footer><p>Weight: 5 kg</p></footer>'],
    [
      'selling points',
      '<ul><li>BUILT TO LAST: It will water the garden for many summers to come.<li>QUIET: The neighbours will never know that it is there.</ul>',
    ],
    ['bold words in a sentence', '<p><b>Power</b> when it is needed, at the <b>speed</b> of light</p>'],
  ])('is left out: %s', (_, body) => {
    expect(shown(body)).toEqual([]);
  });
});
