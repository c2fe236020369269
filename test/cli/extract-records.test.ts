import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { chromium } from 'playwright';
import { describe, expect, onTestFinished, test } from 'vitest';
import { findBrowser } from '../../src/crawl/browser.js';
import { packagePath } from '../../src/package.js';
import { card, cards, frame, GOODS } from '../extract/records/pages.js';
import { start, temporaryFolder } from '../support/command.js';

async function extractIn(files, args, variables = {}) {
  const cwd = temporaryFolder();
  for (const [name, content] of Object.entries<any>(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content);
  }
  const ended = await start(['extract', ...args], variables, { cwd }).ended;
  return {
    ...ended,
    cwd,
    results: ended.stdout
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line)),
  };
}

test('a full page of a list teaches its site, wherever it stands in the list, and no other site', async () => {
  const results = (items) => frame(`<div class="results"><ul>${items}</ul></div>`);
  const entries = [
    ['one', 'shop'],
    ['one', 'other'],
    ['full', 'shop'],
  ].map(([file, site]) => JSON.stringify({ file, url: `https://${site}.example/${file}` }));
  const one = results('<li class="card"><h3><a href="/goods/jam-pan">Jam pan</a></h3><p class="price">£45.00</p></li>');
  const { results: read } = await extractIn({ one, full: results(cards()), list: entries.join('\n') }, [
    '--list',
    'list',
  ]);
  expect(read.map(({ records }) => records?.length)).toEqual([1, undefined, 7]);
});

describe('--highlight', () => {
  const hostile = `<script>document.title = 'ran'</script><img src="x" onerror="document.title = 'ran'"><a href="javascript:document.title='ran'">Go</a>
    <svg onload="document.title = 'ran'"></svg><iframe srcdoc="<script>parent.document.title = 'ran'</script>"></iframe>
    <p class='"><script>document.title = "ran"</script>'>&lt;script&gt;document.title = 'ran'&lt;/script&gt;</p>`;
  const page = frame(`${hostile}<ul>${card('Jam pan', 45)}${cards()}</ul>`, {
    head: '<meta http-equiv="refresh" content="0; url=/away"><style>h1 { color: rgb(1, 2, 3) }</style>',
  });

  test('writes a copy that outlines what was found, and runs nothing', async ({ skip }) => {
    const { cwd, results } = await extractIn({ page }, [
      'page',
      '--url',
      'https://shop.example/',
      '--highlight',
      'out.html',
    ]);
    const copy = readFileSync(join(cwd, 'out.html'), 'utf8');
    expect(results[0].records).toHaveLength(8);
    expect(copy).not.toMatch(/<script|<iframe|<svg|onerror|javascript:|refresh/);

    const executablePath = await findBrowser();
    if (!executablePath && !process.env.CI) skip('There is no browser.');
    const browser = await chromium.launch({ executablePath, args: ['--host-resolver-rules=MAP * ~NOTFOUND'] });
    onTestFinished(() => browser.close());
    const tab = await browser.newPage({ offline: true });
    await tab.setContent(copy);
    expect(await tab.title()).toBe('Kitchen');
    expect(await tab.locator('[data-area="0"] > [data-record]').count()).toBe(8);
    expect(await tab.locator('mark[data-value^="price"]').allTextContents()).toEqual(
      [45, ...GOODS.map(([, price]) => price)].map((price) => `£${price.toFixed(2)}`),
    );
    expect(await tab.locator('h1').evaluate((heading) => getComputedStyle(heading).color)).toBe('rgb(1, 2, 3)');
  });

  test.each([
    [['page', 'page', '--highlight', 'out.html'], /shows one page, and 2 were given/],
    [['page', '--highlight', './page'], /would overwrite/],
  ])('%j is refused', async (args, message) => {
    const { status, stderr, cwd } = await extractIn({ page }, args);
    expect([status, stderr, readFileSync(join(cwd, 'page'), 'utf8')]).toEqual([
      2,
      expect.stringMatching(message),
      page,
    ]);
  });
});

describe('a domain of your own', () => {
  const guide = readFileSync(packagePath('docs/domains.md'), 'utf8');
  const jobs = /```yaml\n(# Job listings[^`]+)```/.exec(guide)[1];
  const adverts = [
    ['Welder', 'Harbour Works', 'Leith, Edinburgh', 'Full time', 'You have 3 years of experience.'],
    ['Bookkeeper', 'Mill Dairy', 'Truro', 'Part-time', 'Two days a week, remote.'],
    ['Gardener', 'Elm Estates', 'Ripon', 'Fixed term', 'For the summer.'],
    ['Baker', 'Old Oven', 'Hove', 'Permanent', 'Early mornings.'],
  ];
  const page = frame(
    `<p>4 jobs</p>${adverts.map(([title, employer, place, contract, text], i) => `<div class="advert"><h2><a href="/jobs/${i}">${title}</a></h2><p class="company">${employer}</p><p class="location">${place}</p><span>${contract}</span><p>${text}</p></div>`).join('')}`,
    { title: 'Vacancies' },
  );
  const read = (domain, file = '.sluice/domains/jobs.yaml', variables = {}) =>
    extractIn({ page, [file]: domain }, ['page', '--url', 'https://work.example/vacancies'], variables);

  test("the guide's job listings are read once the file is in the folder", async () => {
    expect(jobs.split('\n').length).toBeLessThan(60);
    const [result] = (await read(jobs)).results;
    expect(result).toMatchObject({ kind: 'listing', domain: 'jobs', statedCount: { total: 4 } });
    expect(result.records.map(({ name, attributes }) => ({ name, ...attributes }))).toEqual([
      { name: 'Welder', employer: 'Harbour Works', location: 'Leith, Edinburgh', contract: 'full-time', experience: 3 },
      { name: 'Bookkeeper', employer: 'Mill Dairy', location: 'Truro', contract: 'part-time', workplace: 'remote' },
      { name: 'Gardener', employer: 'Elm Estates', location: 'Ripon', contract: 'temporary' },
      { name: 'Baker', employer: 'Old Oven', location: 'Hove', contract: 'full-time' },
    ]);
  });

  test('it may be saved as Windows saves it, in a folder of your choice', async () => {
    const saved = Buffer.from(`\ufeff${jobs.replaceAll('\n', '\r\n')}`, 'utf16le');
    expect((await read(saved, 'mine/Jobs.YML', { SLUICE_DOMAINS_DIR: 'mine' })).results[0].domain).toBe('jobs');
  });

  test.each([
    ['a misspelt field', '    type: choice', '    typ: choice', /attributes\.contract\.typ: Unrecognized key/],
    ['a wrong type', '    type: number', '    type: numeric', /attributes\.experience\.type: .*"number"/],
    ['an unknown attribute', 'identity: employer', 'identity: employers', /"employers" is not among the attributes/],
    ['a broken pattern', '    inProse: true', "    patterns: ['(\\d+']", /Unterminated group/],
    [
      'a missing gazetteer',
      '    icons: employer, company',
      '    gazetteer: firms.yaml',
      /there is no file .*firms\.yaml/,
    ],
    ['an ending without quotes', '    icons: employer, company', '    icons: *firm', /needs quotes/],
    ['a tab', '    range: [0, 30]', '\trange: [0, 30]', /Tabs are not allowed/],
  ])('%s is reported with its line', async (_, right, wrong, message) => {
    const line = jobs.slice(0, jobs.indexOf(right)).split('\n').length;
    const { status, stderr } = await read(jobs.replace(right, wrong));
    expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
    expect(stderr).toContain(`jobs.yaml, line ${line}:`);
  });
});
