import { expect, test } from 'vitest';
import { shrink, tokensIn } from '../../../src/extract/llm/outline.js';
import { worksPage } from '../../support/works.js';
import { read } from '../templates/site.js';

const outlineOf = async (body) => (await read(worksPage(body, 'Aqua 100'), { wantsOutline: true })).study.outline;

test('the product’s own area goes as bare HTML, then as Markdown', async () => {
  const outline = await outlineOf(`<script>track()</script><style>p {}</style><!-- note --><h1 class="big">Aqua 100</h1>
    <x-box><p>Fits <a href="/ponds">ponds</a> of &lt;/p&gt; any size.</p></x-box><ul><li>Quiet</li></ul>
    <table><tr><th>Flow</th><td>100 l/h</td></tr></table><footer class="related-products">Borea 200</footer>`);
  const html = shrink(outline, 1000);
  expect(html.split('\n')).toEqual([
    '<title>Aqua 100</title>',
    '<h1>Aqua 100</h1>',
    '<p>Fits ponds of &lt;/p> any size.</p>',
    '<li>Quiet</li>',
    '<tr><td>Flow</td><td>100 l/h</td></tr>',
  ]);
  expect(shrink(outline, tokensIn(html) - 1)).toBe(
    'Title: Aqua 100\n# Aqua 100\nFits ponds of </p> any size.\n- Quiet\n| Flow | 100 l/h |',
  );
});

test('last it is cut, from just above the name and between characters', async () => {
  const outline = await outlineOf(
    `${'<p>Before</p>'.repeat(500)}<h1>Aqua 100</h1>${'<p>静かなポンプ</p>'.repeat(500)}`,
  );
  for (const tokens of [100, 101, 102]) {
    const cut = shrink(outline, tokens);
    expect(tokensIn(cut)).toBeLessThanOrEqual(tokens);
    expect(cut).toContain('# Aqua 100\n静かな');
    expect(cut).not.toContain('\ufffd');
  }
});
