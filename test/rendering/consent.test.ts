import { describe, expect, test } from 'vitest';
import { serve } from '../support/site.js';
import { cards, framed, hasBrowser, kettles, shell, useFetchers } from './support.js';

const fetcherOf = useFetchers();
const button = (caption, action = 'fetch(`/wrong`)') => `<button onclick="${action}">${caption}</button>`;
const ANSWER = 'top.postMessage(1, `*`)';
const banner = (buttons, text = 'We use cookies.') =>
  `<div style="position: fixed; inset: 0"><p>${text}</p>${buttons}</div>`;
const gated = (body, script = '') =>
  shell(`onmessage = () => { draw(); document.querySelector('body > :not(main)').remove() }; ${script}`, body);

describe.runIf(hasBrowser)('a consent banner', () => {
  const choice = banner(button('Accept all') + button('Reject all', ANSWER));

  test.each([
    ['is refused', gated(choice)],
    ['in German', gated(banner(button('Alle akzeptieren') + button('Nur notwendige Cookies', ANSWER)))],
    ['in French', gated(banner(button('Tout accepter') + button('Continuer sans accepter', ANSWER)))],
    [
      'is accepted where refusing costs money',
      gated(banner(button('Reject and subscribe') + button('I agree', ANSWER))),
    ],
    [
      'in a closed shadow root',
      gated('<div id="host"></div>', `host.attachShadow({ mode: 'closed' }).innerHTML = ${JSON.stringify(choice)}`),
    ],
  ])('%s', async (_, html) => {
    const site = await serve({ '/': html });
    expect((await fetcherOf(site)()).names).toEqual(kettles(6));
    expect(site.paths()).not.toContain('/wrong');
  });

  test("in another site's frame, while its other frames stay unloaded", async () => {
    const other = await serve({ '/ask': `<p>May we use cookies?</p>${button('Decline', ANSWER)}` });
    const site = await serve({
      '/': gated(
        `<iframe style="position: fixed" src="${other.url}ask"></iframe><iframe src="${other.url}film"></iframe>`,
      ),
    });
    expect((await fetcherOf(site)()).names).toEqual(kettles(6));
    expect(other.paths()).toEqual(['/robots.txt', '/ask']);
  });

  test('that sets a cookie and loads the page again', async () => {
    const asking = shell('', banner(button('Decline', 'document.cookie = `asked=1`; location.reload()')));
    const site = await serve({
      '/': ({ headers }, response) =>
        response
          .writeHead(200, { 'content-type': 'text/html' })
          .end(headers.cookie ? framed(`<ul>${cards(0, 6)}</ul>`) : asking),
    });
    expect((await fetcherOf(site)()).names).toEqual(kettles(6));
  });

  test('is not a newsletter, a checkout or an offer of biscuits', async () => {
    const others = [
      banner(`<form><input type="email">${button('I agree')}</form>`, 'News of our cookies, every week'),
      banner(button('OK'), 'Place this order?'),
      `<div><p>Add a box of cookies?</p>${button('Accept')}</div>`,
    ];
    const site = await serve({
      '/': shell(`draw(); document.body.insertAdjacentHTML('beforeend', ${JSON.stringify(others.join(''))})`),
    });
    expect((await fetcherOf(site)()).names).toEqual(kettles(6));
    expect(site.paths()).not.toContain('/wrong');
  });
});
