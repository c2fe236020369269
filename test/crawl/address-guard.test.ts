import { expect, test } from 'vitest';
import { isAddressAllowed } from '../../src/crawl/address-guard.js';

test.each([
  '127.0.0.1',
  '10.1.2.3',
  '172.16.0.1',
  '192.168.1.1',
  '169.254.0.1',
  '100.64.0.1',
  '0.0.0.0',
  '224.0.0.1',
  '::1',
  '::',
  'fe80::1',
  'fd00::1',
  '::ffff:10.0.0.1',
  '64:ff9b::a00:1',
  '2002:a00:1::',
  '::ffff:7f00:1',
  '::a00:1',
  '::ffff:0:a00:1',
  '64:ff9b::7f00:1',
  '64:ff9b:1::5db8:d70e',
  '2002:7f00:1::1',
  '2001:0:a00:1::',
  'fec0::1',
  '198.18.0.1',
  '255.255.255.255',
])('refuses %s', (address) => {
  expect(isAddressAllowed('shop.example', address, [])).toBe(false);
});

test.each([
  ['93.184.215.14', []],
  ['2606:2800:21f:cb07::1', []],
  ['::ffff:93.184.215.14', []],
  ['64:ff9b::5db8:d70e', []],
  ['10.1.2.3', ['fd00::/8', '10.0.0.0/8']],
  ['::ffff:10.1.2.3', ['10.1.2.3']],
  ['192.168.1.1', ['shop.example']],
])('allows %s given %j', (address, allowed) => {
  expect(isAddressAllowed('shop.example', address, allowed)).toBe(true);
});

test('an allowed name or range allows no other', () => {
  expect(isAddressAllowed('other.example', '10.2.0.1', ['shop.example', '10.1.0.0/16'])).toBe(false);
});
