import { expect, test } from 'vitest';
import { codesIn } from '../../../src/resolve/match/codes.js';
import { tokensOf } from '../../../src/resolve/match/tokens.js';

test.each([
  ['Größe: 1,5 Liter, weiß', 'grosse 1.5l white'],
  ['16 Go (2x8GB) 3200 MHz', '16GB 2 x 8GB 3200MHz'],
  ['<b>Pumps</b> &amp; hoses, 15.6\\"', 'pump hose 15.6in'],
  ['4 in 1 Hero3+ Mk II', '4 in 1 hero 3 plus mark 2'],
  ['1/2" pipe, 6er Pack', '1 2 pipe 6pack'],
  ['SDX-256G card 150MB/s', 'sdx 256 g card 150MB/s'],
  ['无线耳机 constructor', '无 线 耳 机 constructor'],
])('%s reads as %s', (text, tokens) => {
  expect(
    tokensOf(text)
      .map((token) => token.text)
      .join(' '),
  ).toBe(tokens);
});

test.each([
  ['Camera DSC-W300, MB769G/A', ['dscw300', 'mb769ga']],
  ['Cleaner MET-104 5 l', ['met104']],
  ['Lens 18-55mm, 4 cylinder-4', []],
])('the codes of %s are %j', (text, codes) => {
  expect(codesIn(tokensOf(text))).toEqual(codes);
});
