import { expect, test } from 'vitest';
import { judgePage } from '../../src/extract/judge-page.js';
import { parsePage } from '../../src/page/parse-page.js';
import { classifyPage } from '../../src/sieve/classify-page.js';

test('a price of its own rescues a page that the models doubt', async () => {
  const html = `<title>Offers</title><h1>Treat your feet to insoles that are made just for you!</h1><p class="price">£45.00</p><button>Buy</button>
    <p>Do your feet ache by the evening? Many people's do, and most of them never find out why that is.</p>`;
  const page = parsePage({ html, url: 'https://clinic.example/insoles-4410' });
  expect((await classifyPage(page)).kind).toBe('other');
  expect(await judgePage(page, {})).toMatchObject({
    verdict: { kind: 'product' },
    subject: { product: { price: 45 } },
  });
});
