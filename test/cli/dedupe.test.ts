import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { run, temporaryFolder } from '../support/command.js';

async function dedupe(content, ...flags) {
  const file = join(temporaryFolder(), 'offers');
  writeFileSync(file, content);
  const { status, stdout, stderr } = await run(['dedupe', file, ...flags]);
  return { status, stderr, lines: stdout.split('\n').flatMap((line) => (line ? JSON.parse(line) : [])) };
}

test('gives a line for each offer, in order', async () => {
  const { status, lines } = await dedupe(
    [
      'id,source,name,gtin',
      'a,X,Boilwell Aurora BK-7040 Cordless Kettle',
      'b,X,Highlighter,4006381333931',
      'c,Y,',
      'd,Y,Boilwell Aurora BK7040 cordless kettle',
      'e,Z,Textmarker,04006381333931',
    ].join('\n'),
  );
  expect(status).toBe(1);
  expect(lines).toEqual([
    { id: 'a', cluster: 1 },
    { id: 'b', cluster: 2 },
    { error: expect.stringContaining('line 4: name is empty') },
    { id: 'd', cluster: 1 },
    { id: 'e', cluster: 2 },
  ]);
});

test('reads the encoding that it is told, and refuses one that it does not know', async () => {
  const bytes = Buffer.from('id,name\n\xff,Pump', 'latin1');
  expect((await dedupe(bytes, '--encoding', 'windows-1251')).lines).toEqual([{ id: 'я', cluster: 1 }]);
  expect(await dedupe(bytes, '--encoding', 'runes')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('runes'),
  });
});
