import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/package.js';
import { run, temporaryFolder } from '../support/command.js';

const pair = (left, right) => JSON.stringify({ left, right });
const SAME = pair({ name: 'Boilwell BK-7040 Kettle', price: '39.90' }, { name: 'Boilwell BK7040 kettle', brand: null });
const OTHER = pair({ name: 'Boilwell BK-7040 Kettle' }, { name: 'Boilwell BK-7050 Kettle' });

const resultsIn = (output) =>
  output
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test('gives a line for each pair, in order, and goes on after a bad one', async () => {
  const file = join(temporaryFolder(), 'pairs.jsonl.gz');
  const lines = [SAME, '{"left":', '', pair({ name: 'Pump', price: -1 }, {}), '[]', OTHER];
  writeFileSync(file, gzipSync(`\ufeff${lines.join('\r\n')}`));
  const { status, stdout, stderr } = await run(['match', file]);
  expect(resultsIn(stdout)).toEqual([
    { score: expect.any(Number), merge: true, reasons: expect.arrayContaining(['Both give the code BK7040.']) },
    { error: expect.stringContaining('line 2: it is not JSON') },
    { error: expect.stringMatching(/line 4: left.price must be a number.*; right.name is missing/) },
    { error: expect.stringContaining('line 5: the line must be {"left"') },
    expect.objectContaining({ merge: false, veto: 'model' }),
  ]);
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining('line 2') });
});

test('reads standard input, however long', () => {
  const input = `${SAME}\n${OTHER}\n`.repeat(400);
  const { status, stdout } = spawnSync(process.execPath, [packagePath('dist/src/cli/main.js'), 'match', '-'], {
    input,
  });
  expect(status).toBe(0);
  expect(resultsIn(String(stdout)).map(({ merge }) => merge)).toEqual(
    Array.from({ length: 800 }, (_, i) => i % 2 === 0),
  );
});

test('names a file that it cannot read', async () => {
  expect(await run(['match', 'none.jsonl'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('none.jsonl'),
  });
});
