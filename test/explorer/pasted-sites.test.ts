import { expect, test } from 'vitest';
import { pastedSites } from '../../web/crawls/pasted-sites.js';

test.each([
  'a.example\nb.example\na.example',
  '\uFEFF a.example,\u00A0b.example;\r\n',
  'a.example,b.example',
  'https://a.example/;https://b.example/',
  'Name\tWebsite\r\nAcme Ltd\ta.example\r\nBolt & Co\thttps://b.example\r\n',
  '"Acme, Inc.","a.example"\n"Bolt","b.example"',
  '- a.example\n- b.example',
])('reads two sites from %j', (text) => {
  expect(pastedSites(text)).toEqual(['https://a.example/', 'https://b.example/']);
});

test('keeps a comma that is part of an address', () => {
  const urls = ['https://a.example/pumps,all.html', 'https://b.example/shop'];
  expect(pastedSites(`${urls.join(',')},`)).toEqual(urls);
});

test('refuses a text with no address', () => {
  expect(() => pastedSites(' \n')).toThrow('The list holds no web address.');
});
