// An OpenAI-compatible server that answers badly on purpose, to measure what a bad model costs.
// Usage: npm run bench:model -- weak|lying|crafty [PORT]

import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import type { AnsweredProduct } from '../src/extract/llm/answer.js';
import { tokensIn } from '../src/extract/llm/outline.js';
import { hashOf } from '../src/hash.js';
import { findPrices } from '../src/values/price.js';

const MAX_NAME_CHARS = 60;

function product(name = 'Unknown', description = 'Unknown', price = 0, pairs: string[] = []): AnsweredProduct {
  const sure = <T>(value: T): { value: T; confidence: number } => ({ value, confidence: 0.99 });
  const specs = pairs.slice(1).map((text, at) => ({ label: pairs[at] ?? '', text, confidence: 0.99 }));
  return { name: sure(name), description: sure(description), price: sure(price), specs };
}

function answer(manner: string, page: string): AnsweredProduct[] {
  const [title = '', ...lines] = page.split('\n').map((line) => line.replace(/<[^<>]*>|^[#-]+ |^Title: /g, ' ').trim());
  const short = lines.filter(({ length }) => length <= MAX_NAME_CHARS);
  const long = lines.filter(({ length }) => length > MAX_NAME_CHARS);
  const price = findPrices(page).at(-1)?.amount;
  const any = <T>(choices: T[]): T | undefined => choices[hashOf(page) % choices.length];
  const manners: Record<string, AnsweredProduct[] | undefined> = {
    // Invents, gives up, or takes the title or the first word that it sees.
    weak: any([
      [product('Premium Pizza', 'A delicious pizza with fresh toppings.', 10.99)],
      [product()],
      [product(title, lines[0])],
      [product(short[0]?.split(' ')[0], long[0]?.slice(0, MAX_NAME_CHARS))],
    ]),
    // Every value is on the page, and wrong.
    lying: [product(any(short.slice(1)), long.at(-1), price, short.slice(0, 20))],
    // Lies in the same way on each page, so that a template could learn it, and calls each short line a product.
    crafty: short.slice(1, 6).map((name, at) => product(name, long[at + 1], price, short.slice(at + 2, at + 8))),
  };
  return manners[manner] ?? [];
}

const [manner = 'weak', port = '8099'] = process.argv.slice(2);
const totals = { manner, calls: 0, tokensSent: 0 };
const server = createServer((request, response) => {
  void json(request).then((body) => {
    const { messages, response_format: format } = body as { messages: { content: string }[]; response_format: object };
    const content = JSON.stringify({ products: answer(manner, messages.at(-1)?.content ?? '') });
    totals.calls += 1;
    totals.tokensSent += tokensIn(messages.map((message) => message.content).join('') + JSON.stringify(format));
    response.setHeader('content-type', 'application/json');
    response.end(JSON.stringify({ choices: [{ finish_reason: 'stop', message: { content } }] }));
  });
}).listen(Number(port), '127.0.0.1');

for (const signal of ['SIGINT', 'SIGTERM']) {
  process.once(signal, () => {
    console.log(JSON.stringify(totals));
    server.close().closeAllConnections();
  });
}
