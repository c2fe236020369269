import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readSiteList } from '../../src/cli/lists.js';
import { temporaryFolder } from '../support/command.js';

function read(content) {
  const file = join(temporaryFolder(), 'sites');
  writeFileSync(file, content);
  return readSiteList(file);
}

test.each([
  ['one on each line', 'https://a.example/\nb.example'],
  ['comments, blank lines and capitals', '# Shops\r\n\r\n HTTPS://A.example \r\nB.EXAMPLE\r\n'],
  ['a table under a title', 'Our rivals\nname;site\n"Acme.io; Ltd";https://a.example\n;\nApex;b.example\n'],
  ['UTF-16 with tabs', Buffer.from('\ufeffa.example\tAcme\r\nb.example\tApex', 'utf16le')],
])('reads a list of sites with %s', async (_, content) => {
  expect(await read(content)).toEqual(['https://a.example/', 'https://b.example/']);
});

test('names the line that holds no address', async () => {
  await expect(read('a.example\n\nApex Ltd')).rejects.toThrow('line 3: there is no web address in "Apex Ltd"');
});
