#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { extract } from '../extract/extract.js';

for (const line of readFileSync(process.argv.at(-1) ?? '', 'utf8')
  .trim()
  .split('\n')) {
  const { file, url } = JSON.parse(line) as { file: string; url: string };
  console.log(JSON.stringify(await extract({ html: gunzipSync(readFileSync(file)), url })));
}
