import { expect, test } from 'vitest';
import { toCode, toGtin } from '../../src/values/identifiers.js';

test.each(['036000291452', '0036000291452', '00036000291452', '36000291452', '0 36000 29145 2'])(
  '%s is one GTIN',
  (text) => {
    expect(toGtin(text)).toBe('0036000291452');
  },
);

test.each(['036000291453', '0000000000000', '1111111111116', '1234567890128', '123456789012', '12345', 'none'])(
  '%s is no GTIN',
  (text) => expect(toGtin(text)).toBeUndefined(),
);

test.each(['N/A', '0', '-', 'Does not apply', '{{ sku }}', ''])('"%s" is no code', (text) => {
  expect(toCode(text)).toBeUndefined();
});

test('a code stays as it is written', () => {
  expect(toCode(' 000-51/b ')).toBe('000-51/b');
});
