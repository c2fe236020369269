import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseNumber, WRITTEN_NUMBER } from '../../src/values/number.js';

test.each([
  ['1.500', 'de', 1500],
  ['1.500', 'en', 1.5],
  ['1,500', 'de', 1.5],
  ['1,500', undefined, 1500],
  ['1.500', 'de-ch', 1.5],
  ['1.500', 'not a language', 1.5],
  ['0.500', 'de', 0.5],
  ['1.5', 'de', 1.5],
  ['1,5', 'en', 1.5],
  ['1 299,00', 'en', 1299],
  ["1'299.50", 'de', 1299.5],
  ['1.234.567', 'en', 1234567],
  ['1.234,567', 'en', 1234.567],
  ['1,29,900', 'en-in', 129900],
  [',79', 'fr', 0.79],
  ['−20', 'sv', -20],
  ['12.03.2024', 'de', undefined],
  ['1.2.3', 'en', undefined],
  ['.', 'en', undefined],
  ['', 'en', undefined],
  ['many', 'en', undefined],
])('%s in %s is %s', (written, language, number) => {
  expect(parseNumber(written, language)).toBe(number);
});

test('finds and reads back what a language writes', async () => {
  const languages = fc.constantFrom('en', 'de', 'fr', 'de-ch', 'en-in', 'pl', 'pt-br');
  const property = fc.property(languages, fc.nat(1e11), (language, thousandths) => {
    const written = new Intl.NumberFormat(language).format(thousandths / 1000);
    const found = new RegExp(WRITTEN_NUMBER, 'u').exec(`about ${written} kg`)?.[0] ?? '';
    expect(parseNumber(found, language)).toBe(thousandths / 1000);
  });
  await fc.assert(property, { seed: 1 });
});
