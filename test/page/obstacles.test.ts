import { expect, test } from 'vitest';
import { wallOf } from '../../src/page/obstacles.js';
import { parsePage } from '../../src/page/parse-page.js';
import { productPage } from '../support/site.js';

const LONG = `<p>${'You may like this kettle too. '.repeat(100)}</p>`;

test.each([
  ['a bot check', '<title>Just a moment...</title>', 'BOT_CHALLENGE'],
  ['a question', "<h1>Please confirm you're not a robot</h1>", 'BOT_CHALLENGE'],
  ['a bot check in Japanese', '<h1>しばらくお待ちください</h1><form id="challenge-form"></form>', 'BOT_CHALLENGE'],
  ['a consent page', '<h1>Before you continue</h1><button>Accept</button>', 'COOKIE_WALL'],
  ['a German one', '<h1>Wir verwenden Cookies</h1>', 'COOKIE_WALL'],
  ['a missing page', '<title>404 | Kettles</title>', 'SOFT_NOT_FOUND'],
  ['an apology', "<h1>Sorry, we can't find that page</h1>", 'SOFT_NOT_FOUND'],
  ['a missing page with recommendations', `<h1>Oops! That page can’t be found.</h1>${LONG}`, 'SOFT_NOT_FOUND'],
  ['an article', `<h1>Why your keys are not found</h1>${LONG}`, undefined],
  ['a shirt', productPage('404 Not Found T-shirt'), undefined],
  ['a contact form', '<h1>Write to us</h1><form><div class="g-recaptcha"></div></form>', undefined],
])('%s', (_, html, code) => {
  expect(wallOf(parsePage({ html, url: 'https://shop.example/a' }))?.code).toBe(code);
});
