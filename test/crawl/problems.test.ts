import { expect, test } from 'vitest';
import { Problems } from '../../src/crawl/problems.js';
import { scrubAddress } from '../../src/crawl/scrub-address.js';

test.each([
  ['/team/someone@example.com', '/team/[removed]'],
  ['/write?to=some.one%40example.com&about=7', '/write?to=[removed]&about=7'],
  ['/contact/+44%2020%207946%200123', '/contact/[removed]'],
  ['/contact/020%207946%200123', '/contact/[removed]'],
  ['/send?phone=447700900123', '/send?phone=[removed]'],
  ['/item/4006381333931?id=0123456789', undefined],
  ['/diary/2030-05-12/logo@2x.png', undefined],
])('%s is kept as %s', (path, expected = path) => {
  const message = (tail) => `It redirects to another site: http://127.100.200.1:8080${tail}`;
  expect(scrubAddress(message(path))).toBe(message(expected));
});

test('a report stays small, and each problem is saved once', async () => {
  const saved = [];
  const problems = new Problems(async (batch) => void saved.push(...batch.problems));
  for (let index = 0; index < 40_000; index += 1)
    problems.addSkip(`https://shop.example/${index % 20_000}.pdf`, 'FILE');
  problems.add('https://shop.example/', 'BOT_CHALLENGE', 'A bot check.');
  await problems.flush();
  expect(problems.listed.map(({ code }) => code)).toEqual(['BOT_CHALLENGE', ...Array(10).fill('FILE')]);
  expect([saved.length, problems.stats.problems]).toEqual([19_990, 20_001]);
});
