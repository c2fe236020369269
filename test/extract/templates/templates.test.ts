import { describe, expect, test } from 'vitest';
import { doubtsOf, isInDoubt } from '../../../src/extract/templates/guide.js';
import { groupByTemplate } from '../../../src/extract/templates/learn.js';
import { allowanceFor } from '../../../src/extract/templates/questions.js';
import { clearPage, murkyPage, NAMES, SLOGAN, storyOf, worksPage } from '../../support/works.js';
import { learn, read } from './site.js';

describe('with no model', () => {
  test('pages that agree with their template are read unaided', async () => {
    const templates = await learn(NAMES.map((name) => clearPage(name)));
    const { study } = await read(clearPage('Kelp 9'), { templates });
    expect(study.guide).toEqual({});
    expect(doubtsOf(study.sketch, templates[0])).toEqual([]);
  });

  const withSlogan = (name, own = storyOf(name)) => clearPage(name, { description: `<p>${own}</p><p>${SLOGAN}</p>` });

  test('a paragraph that every page has leaves the descriptions', async () => {
    const templates = await learn(NAMES.map((name) => withSlogan(name)));
    expect((await read(withSlogan('Kelp 9'))).description).toContain(SLOGAN);
    expect((await read(withSlogan('Kelp 9'), { templates })).description).toBe(storyOf('Kelp 9'));
  });

  test.each([
    ['four pages', NAMES.slice(0, 4).map((name) => withSlogan(name))],
    ['copies of one page', NAMES.map(() => withSlogan(NAMES[0]))],
    ['a family that says little else', NAMES.map((name) => withSlogan(name, `Colour of the ${name}: blue.`))],
  ])('what %s share is no boilerplate', async (_, pages) => {
    expect((await read(pages[0], { templates: await learn(pages) })).description).toContain(SLOGAN);
  });

  test('a site’s slogan is no product’s summary', async () => {
    const summary = `${SLOGAN} ${storyOf('Millbrook')}`;
    const pages = NAMES.map((name) =>
      clearPage(name, { description: '' }).replace('<body>', `<meta name="description" content="${summary}"><body>`),
    );
    expect((await read(pages[0])).description).toBe(summary);
    expect((await read(pages[0], { templates: await learn(pages) })).description).toBeUndefined();
  });

  test('a heading that every page has is no name', async () => {
    const pages = NAMES.map((name) => worksPage(`<h1>Water technology</h1><h2>${name}</h2><p>${storyOf(name)}</p>`));
    expect((await read(pages[0])).name).toBe('Water technology');
    expect((await read(pages[0], { templates: await learn(pages) })).name).toBe(NAMES[0]);
  });

  test('the odd page is read where its siblings have their description', async () => {
    const page = (name, more = '') =>
      worksPage(`<h1>${name}</h1>${more}<div class="x"><p>${storyOf(name)}</p></div>`, name);
    const odd = page(
      'Kelp 9',
      '<div class="y"><p>Many gardeners have asked us over the years for something that they need not look after at all.</p></div><table><tr><td>Steel</td></tr></table>',
    ).replace('Kelp valley', 'whole valley');
    const templates = await learn([...NAMES.map((name) => page(name)), odd]);
    expect((await read(odd)).description).toContain('gardeners');
    const mended = await read(odd, { templates });
    expect(mended.description).toBe(storyOf('whole'));
    expect(mended.sourceOf('description')).toMatchObject({
      method: 'template',
      selector: expect.stringMatching(/> p$/),
    });
  });

  test('a page that has only its name at that place gets no description', async () => {
    const name = 'Kelp 9 pump for ponds and wells, with a filter, a fountain head and ten metres of cable';
    const templates = await learn(NAMES.map((other) => clearPage(other)));
    expect(await read(clearPage(name, { description: `<p>${name}</p>` }), { templates })).not.toHaveProperty(
      'description',
    );
  });

  test('the order of the pages does not change their templates', async () => {
    const htmls = [
      ...NAMES.map((name) => clearPage(name)),
      ...NAMES.map((name) => worksPage(`<div><h2>${name}</h2></div>`)),
    ];
    const pages = await Promise.all(
      htmls.map(async (html, at) => ({
        id: `${at}`,
        sketch: (await read(html)).study.sketch,
        signature: at < 10 ? [1, 2, 3] : [4, 5, 6],
      })),
    );
    expect(groupByTemplate(pages)).toHaveLength(2);
    expect(groupByTemplate(pages.toReversed())).toEqual(groupByTemplate(pages));
  });
});

describe('with a model', () => {
  const pages = NAMES.map((name) => murkyPage(name));
  const right = (name) => ({ name, specs: { Sound: `${name.length + 20} dB` } });

  test('two answers that agree teach the name and the specifications of the rest', async () => {
    const templates = await learn(pages, NAMES.slice(0, 2).map(right));
    const product = await read(murkyPage('Kelp 9'), { templates });
    expect(product).toMatchObject({ name: 'Kelp 9', specs: [{ label: 'Sound', number: 26 }] });
    expect(isInDoubt(product.study.sketch, templates[0])).toBe(false);
  });

  test.each([
    ['one answer', [right(NAMES[0])]],
    ['answers that disagree', [right(NAMES[0]), { name: 'Series 9B' }]],
    ['answers that are boilerplate', [{ name: 'Water technology' }, { name: 'Water technology' }]],
  ])('%s: nothing is learned', async (_, answers) => {
    expect((await learn(pages, answers))[0].answered).toEqual({ rules: [], specLabels: [] });
  });

  test('auto may ask about 6% of a site, and at least two pages', () => {
    expect([1, 30, 100, 10_000].map(allowanceFor)).toEqual([2, 2, 6, 600]);
  });
});

describe('a correction', () => {
  const table = (rows) =>
    `<table>${rows.map(([label, text]) => `<tr><td>${label}</td><td>${text}</td></tr>`).join('')}</table>`;

  test.each([
    ['name', 'Aqua 100', 'Kelp 9', (name) => clearPage(`New! ${name} (offer)`)],
    ['sku', 'A-8', 'K-6', (name) => clearPage(name, { more: `<p>Ask for ${name[0]}-${name.length} at the desk</p>` })],
    [
      'brand',
      'AWorks',
      'KWorks',
      (name) =>
        clearPage(name, {
          more: table([...(name === 'Kelp 9' ? [['Colour', 'Red']] : []), ['Built by', `${name[0]}Works`]]),
        }),
    ],
    ['price', 8, 6, (name) => clearPage(name, { more: `<p>For you <b class="own">€${name.length}.00</b></p>` })],
  ])('of %s teaches the pages that were misread alike', async (field, value, expected, page) => {
    const [template] = await learn(NAMES.map((name) => page(name)));
    const { study } = await read(page(NAMES[0]), { corrected: { [field]: value } });
    expect((await read(page('Kelp 9')))[field]).not.toBe(expected);
    expect((await read(page('Kelp 9'), { templates: [{ ...template, corrected: study.corrected }] }))[field]).toBe(
      expected,
    );
  });

  test('of an odd page leaves its siblings alone', async () => {
    const odd = worksPage('<section><h2>Sale</h2></section><p class="price">Aqua 100</p>');
    const [template] = await learn(NAMES.map((name) => clearPage(name)));
    const { corrected } = (await read(odd, { corrected: { name: 'Aqua 100' } })).study;
    expect(corrected).toHaveLength(1);
    expect((await read(clearPage('Kelp 9'), { templates: [{ ...template, corrected }] })).name).toBe('Kelp 9');
  });

  test('whose value is not on the page teaches nothing', async () => {
    expect((await read(clearPage('Aqua 100'), { corrected: { name: 'Something else' } })).study.corrected).toEqual([]);
  });
});
