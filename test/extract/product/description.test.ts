import { expect, test } from 'vitest';
import { jsonLd, product, pump, read } from './read.js';

const FIRST = 'The P1 lifts rainwater from a butt or a well, and is quiet enough to run beside a terrace.';
const SECOND = 'Its steel housing shrugs off frost, and a float switch stops the motor when the water runs out.';
const SHIPPING = '<p>Free shipping on all orders placed before noon, with returns accepted for thirty days.</p>';

test.each([
  ['plain paragraphs', `<div><p>${FIRST}</p><p>${SECOND}</p></div>`],
  ['a table cell', `<table><tr><td>${FIRST}<br><br>${SECOND}</td></tr></table>`],
  ['a closed tab', `${SHIPPING}<div class="product-description" hidden><p>${FIRST}</p><p>${SECOND}</p></div>`],
  ['a captioned section', `<div>${SHIPPING}</div><div><h2>Descripción</h2><p>${FIRST}</p><p>${SECOND}</p></div>`],
  ['text above a table', `<p>${FIRST}</p><p>${SECOND}</p><h2>Specifications</h2><table><tr><td>Weight<td>2 kg</table>`],
  ['structured data alone', jsonLd(product({ description: `&lt;p&gt;${FIRST}&lt;/p&gt;<p>${SECOND}</p>` }))],
])('reads %s', async (_, html) => {
  const summary = '<meta name="description" content="Aquaflow has made pumps for house and garden since 1950.">';
  expect((await read(summary + pump(html)))?.description).toBe(`${FIRST}\n${SECOND}`);
});

test('reviews, notices and the footer are no description', async () => {
  const html = pump(`<div class="reviews"><p>${FIRST}</p></div>${SHIPPING}<footer>${SECOND}</footer>`);
  expect(await read(html)).not.toHaveProperty('description');
});

test('a long text ends with a whole sentence', async () => {
  const { description } = await read(pump(`<p>${`${FIRST} `.repeat(50)}</p>`));
  expect(description.length).toBeLessThanOrEqual(1600);
  expect(description).toMatch(/terrace\.$/);
});
