import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

const sure = (value = null) => ({ value, confidence: 0.9 });

/** One product of an answer. */
export function claim({ name, description, price, specs = {} }: any) {
  return {
    name: sure(name),
    description: sure(description),
    price: sure(price),
    specs: Object.entries(specs).map(([label, text]) => ({ label, text: String(text), confidence: 0.9 })),
  };
}

export const completion = (message, finish_reason = 'stop') => ({
  choices: [{ finish_reason, message }],
  usage: { total_tokens: 1000 },
});

export const refuse =
  (status, message = 'No.', headers = {}) =>
  (response) =>
    response
      .writeHead(status, { 'content-type': 'application/json', ...headers })
      .end(JSON.stringify({ error: { message } }));

/** An OpenAI-compatible server. `script` gives a list of claims, a completion, or a function that takes the response. */
export async function serveModel(script: (page: string, body: any) => any = () => []) {
  const model = { script, calls: [], url: '', close: () => server.close().closeAllConnections() };
  const server = createServer((request, response) => void answer(request, response));
  async function answer(request, response) {
    const body: any = await json(request);
    const page = body.messages.at(-1).content;
    model.calls.push({ body, page, headers: request.headers, at: Date.now() });
    const reply = await model.script(page, body);
    if (typeof reply === 'function') return reply(response);
    const content = Array.isArray(reply) && JSON.stringify({ products: reply.map(claim) });
    response.writeHead(200, { 'content-type': 'application/json' });
    response.end(JSON.stringify(content ? completion({ content }) : reply));
  }
  await once(server.listen(0, '127.0.0.1'), 'listening');
  model.url = `http://127.0.0.1:${(server.address() as any).port}/v1`;
  return model;
}
