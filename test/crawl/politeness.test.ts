import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { HttpClient } from '../../src/crawl/http-client.js';
import { Pace } from '../../src/crawl/pace.js';
import { Politeness } from '../../src/crawl/politeness.js';
import { siteOf } from '../../src/values/url.js';
import { redirect, serve } from '../support/site.js';

const CLOSED = 'User-agent: *\nDisallow: /';

async function politeTo(routes) {
  const site = await serve(routes);
  const http = new HttpClient(['127.0.0.1']);
  onTestFinished(() => http.close());
  return { site, politeness: new Politeness(siteOf(site.url), http, 0) };
}

function fakeClock(...toFake) {
  vi.useFakeTimers({ toFake });
  onTestFinished(() => void vi.useRealTimers());
}

describe('robots.txt', () => {
  test.each([401, 403, 404, redirect('/robots.txt')])('that is not to be had allows all: %s', async (answer) => {
    const { site, politeness } = await politeTo({ '/robots.txt': answer });
    expect(await politeness.allows(site.url)).toBe(true);
  });

  test('is followed through five redirects, to another site too', async () => {
    const other = await serve({ '/rules': CLOSED });
    const hops = [1, 2, 3].map((hop) => [`/${hop}`, redirect(`/${hop + 1}`)]);
    const routes = { '/robots.txt': redirect('/1'), ...Object.fromEntries(hops), '/4': redirect(`${other.url}rules`) };
    const { site, politeness } = await politeTo(routes);
    expect(await politeness.allows(site.url)).toBe(false);
  });

  test('is kept for a day, and longer while it cannot be fetched', async () => {
    fakeClock('Date');
    const { site, politeness } = await politeTo({});
    const allowsAfter = (hours) => vi.advanceTimersByTime(hours * 3600_000) && politeness.allows(site.url);
    expect(await allowsAfter(0)).toBe(true);
    site.routes['/robots.txt'] = CLOSED;
    expect([await allowsAfter(23), await allowsAfter(2)]).toEqual([true, false]);
    site.routes['/robots.txt'] = (request) => request.socket.destroy();
    expect(await allowsAfter(25)).toBe(false);
  });
});

test('a bot check is told from an error by its header', async () => {
  const { site, politeness } = await politeTo({
    '/': (_, response) => response.writeHead(403, { 'cf-mitigated': 'challenge' }).end(),
    '/shut': 403,
  });
  await expect(politeness.request(site.url, 0, {})).rejects.toMatchObject({ code: 'BOT_CHALLENGE' });
  await expect(politeness.request(`${site.url}shut`, 0, {})).rejects.toMatchObject({ code: 'HTTP_ERROR', status: 403 });
});

describe('the pace', () => {
  const refusal = (status, headers = {}): any => ({ status, headers: new Headers(headers) });
  const date = 'Sun, 06 Nov 1994 08:49:00 GMT';

  test.each([
    ['7', 7000],
    ['Sun, 06 Nov 1994 08:49:37 GMT', 37_000],
    ['Sunday, 06-Nov-94 08:49:37 GMT', 37_000],
    ['Sun Nov  6 08:49:37 1994', 37_000],
    ['Sun, 06 Nov 1994 08:00:00 GMT', 1000],
    ['soon', 1000],
  ])("pauses for Retry-After: %s, by the site's clock", (value, millis) => {
    fakeClock('performance');
    const pace = new Pace(0);
    pace.backOff(refusal(503, { date, 'retry-after': value }), 0);
    expect(pace.waitMillis).toBe(millis);
  });

  test('gives up on a site that asks for too long a wait', () => {
    expect(() => new Pace(0).backOff(refusal(429, { 'retry-after': '3600' }), 0)).toThrow('wait of 3600 s');
    expect(() => new Pace(0).obeyCrawlDelay(400_000)).toThrow('Crawl-delay');
  });

  test('stays slower after a 429, and recovers by degrees', () => {
    fakeClock('performance');
    const pace = new Pace(500);
    for (let request = 0; request < 4; request += 1) pace.backOff(refusal(429), 0);
    expect(pace.gapMillis).toBe(1000);
    vi.advanceTimersByTime(1000);
    pace.backOff(refusal(429), 0);
    const gaps = Array.from({ length: 60 }, () => (pace.recover(), pace.gapMillis));
    expect([gaps[0], gaps[20] > 1000, gaps[59]]).toEqual([1940, true, 500]);
  });
});
