import { expect, test } from 'vitest';
import { parsePage } from '../../src/page/parse-page.js';
import { findPrices, pricesOf } from '../../src/values/price.js';

const shown = (html, url = 'https://shop.example/') => pricesOf(parsePage({ html, url }));

test.each([
  ['£4.250', 4250, 'GBP'],
  ['1.299 €', 1299, 'EUR'],
  ['1&nbsp;299,00 zł', 1299, 'PLN'],
  ["CHF 1'299.–", 1299, 'CHF'],
  ['₹1,29,900', 129900, 'INR'],
  [',79 €', 0.79, 'EUR'],
  ['299,- €', 299, 'EUR'],
  ['19€99', 19.99, 'EUR'],
  ['R$ 59,90', 59.9, 'BRL'],
  ['US$5', 5, 'USD'],
  ['$25 CAD', 25, 'CAD'],
  ['KWD 4.250', 4.25, 'KWD'],
  ['£1.25m', 1250000, 'GBP'],
  ['12,800円', 12800, 'JPY'],
  ['$19<sup>99</sup>', 19.99, undefined],
  ['$1,219 <sup>99</sup>', 1219.99, undefined],
  ['<span>19</span><span>99</span> €', 19.99, 'EUR'],
  ['<div>€</div><div>19,</div><div>99</div>', 19.99, 'EUR'],
  ['Pack of 2 $19.99', 19.99, undefined],
])('%s is %d %s', (html, amount, currency) => {
  expect(shown(html)).toMatchObject([{ amount, currency }]);
});

test.each(['POA', 'Call for price', '£0.00', '205/55 R16', 'Euro 6 engine', '12 Ft pole', 'DIN 933', 'PHP 8'])(
  '%s holds no price',
  (text) => expect(findPrices(text)).toEqual([]),
);

test.each(['10 € 20 €', '€10 €20', '€ 10 € 20', '£10 - £20', '10€20€'])('%s holds two prices', (text) => {
  expect(findPrices(text).map(({ amount }) => amount)).toEqual([10, 20]);
});

test('small prices beside it make a third decimal believable', () => {
  expect(shown('<p>$1.299</p><p>$0.95</p>')[0]?.amount).toBe(1.299);
  expect(shown('<p>$1.299</p><p>$950.00</p>')[0]?.amount).toBe(1299);
});

test.each([
  ['https://shop.example.ca/', '$5', 'CAD'],
  ['https://shop.example.com.au/', '<html lang="en-US">$5', 'AUD'],
  ['https://shop.example/en-nz/', '$5', 'NZD'],
  ['https://shop.example/', '<meta property="og:price:currency" content="CAD">$5', 'CAD'],
  ['https://shop.example/', '<html lang="en-US">$5', 'USD'],
  ['https://shop.example/', '<html lang="da">5 kr.', 'DKK'],
  ['https://shop.example/', '<html lang="en">$5', undefined],
])('at %s, %s is in %s', (url, html, currency) => {
  expect(shown(html, url)[0]).toMatchObject({ amount: 5, currency });
});

test.each([
  ['£950 pcm', 'MONTH'],
  ['£220 per week', 'WEEK'],
  ['49 €/Monat', 'MONTH'],
  ['£12,000 p.a.', 'YEAR'],
  ['80 € par nuit', 'DAY'],
  ['£5 packaging', undefined],
  ['12 €/m²', undefined],
])('%s has the period %s', (text, period) => {
  expect(findPrices(text)[0]).toMatchObject({ period });
});
