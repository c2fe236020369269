import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { Budget } from '../../src/llm/budget.js';
import { LanguageModel } from '../../src/llm/language-model.js';
import { readSettings } from '../../src/settings.js';
import { completion, refuse, serveModel } from '../support/model.js';

const KEY = 'sk-test-0123456789';
const PUMP = [{ name: 'Aqua pump' }];
const outline = (lines = 1) => ({
  title: 'Pump',
  start: 0,
  blocks: Array.from({ length: lines }, () => ({ tag: 'p', cells: ['A pump for ponds of every size.'] })),
});

async function setUp(script, variables = {}, tokens = 100_000) {
  const server = await serveModel(script);
  onTestFinished(server.close);
  const given = { SLUICE_LLM_MODEL: 'small', OPENAI_BASE_URL: server.url, OPENAI_API_KEY: KEY, ...variables };
  const model = new LanguageModel(readSettings(given).llm);
  const budget = new Budget(tokens);
  return { server, model, budget, ask: (lines = 1) => model.ask(outline(lines), budget) };
}

const inTurn =
  (...replies) =>
  () =>
    replies.shift() ?? PUMP;

test('only a model’s name turns the LLM on, and only then is its address checked', () => {
  expect(readSettings({ OPENAI_API_KEY: KEY, OPENAI_BASE_URL: 'nonsense' }).llm).toBeUndefined();
  expect(readSettings({ SLUICE_LLM_MODEL: 'small' }).llm).toMatchObject({ mode: 'auto', budgetTokens: 500_000 });
  for (const url of ['localhost:8080', 'http://me:secret@localhost/v1']) {
    expect(() => readSettings({ SLUICE_LLM_MODEL: 'small', OPENAI_BASE_URL: url })).toThrow(/^OPENAI_BASE_URL must/);
  }
  expect(() => readSettings({ SLUICE_LLM_MODE: 'often' })).toThrow('SLUICE_LLM_MODE must be auto or always.');
});

test('a call has temperature 0 and a strict schema, and is counted', async () => {
  const { server, budget, ask } = await setUp(() => PUMP);
  expect((await ask()).products[0].name).toEqual({ value: 'Aqua pump', confidence: 0.9 });
  const [{ body, headers }] = server.calls;
  expect(body).toMatchObject({ model: 'small', temperature: 0, response_format: { json_schema: { strict: true } } });
  expect(body.response_format.json_schema.schema.properties.products.items).toMatchObject({
    required: ['name', 'description', 'price', 'specs'],
    additionalProperties: false,
  });
  expect(headers.authorization).toBe(`Bearer ${KEY}`);
  expect(budget).toMatchObject({ calls: 1, tokens: 1000 });
});

test('parameters that the model refuses are left out from then on', async () => {
  const { server, ask } = await setUp((_, body) => {
    if ('max_tokens' in body) return refuse(400, "Use 'max_completion_tokens' instead.");
    if ('temperature' in body) return refuse(400, "'temperature' does not support 0 with this model.");
    return body.response_format.json_schema ? refuse(400, 'This response_format type is unavailable') : PUMP;
  });
  await ask();
  await ask();
  expect(server.calls).toHaveLength(5);
  expect(server.calls[4].body).toMatchObject({ max_completion_tokens: 2000, response_format: { type: 'json_object' } });
});

test('a page that overflows the real context is shrunk further', async () => {
  const { server, ask } = await setUp((page) =>
    page.length > 1500 ? refuse(400, 'the request exceeds the available context size') : PUMP,
  );
  expect((await ask(100)).products).toHaveLength(1);
  expect(server.calls.map(({ page }) => page[0])).toEqual(['<', 'T', 'T']);
});

test('Retry-After holds back every call, also those of other crawls', async () => {
  const { server, model, ask } = await setUp(inTurn(refuse(429, 'Slow down.', { 'retry-after': '1' })), {
    SLUICE_LLM_CONCURRENCY: '2',
  });
  const first = ask();
  await expect.poll(() => server.calls.length).toBeGreaterThan(0);
  await sleep(300);
  await Promise.all([first, model.ask(outline(), new Budget(10_000))]);
  expect(server.calls.slice(1).map(({ at }) => at - server.calls[0].at >= 990)).toEqual([true, true]);
});

test('a pause of an hour is kept without being waited for', async () => {
  const { server, ask } = await setUp(() => refuse(429, 'Slow down.', { 'retry-after': '3600' }));
  await expect(ask()).rejects.toThrow(/asks for a pause of 3\d{3} s/);
  await expect(ask()).rejects.toMatchObject({ code: 'LLM_UNAVAILABLE' });
  expect(server.calls).toHaveLength(1);
});

test('crawls share the limit on concurrency', async () => {
  let [running, most] = [0, 0];
  const script = async () => {
    most = Math.max(most, ++running);
    await sleep(30);
    running -= 1;
    return PUMP;
  };
  const { model } = await setUp(script, { SLUICE_LLM_CONCURRENCY: '2' });
  await Promise.all(Array.from({ length: 6 }, () => model.ask(outline(), new Budget(10_000))));
  expect(most).toBeLessThanOrEqual(2);
});

test.each([
  ['a refusal', completion({ refusal: 'I cannot.' }), 'LLM_BAD_ANSWER', /refused/],
  ['cut-off JSON', completion({ content: '{"products":[{' }, 'length'), 'LLM_BAD_ANSWER', /cut off/],
  ['malformed JSON', completion({ content: '{"products": [}' }), 'LLM_BAD_ANSWER', /JSON/],
  ['other JSON', completion({ content: '{"name": "Pump"}' }), 'LLM_BAD_ANSWER', /JSON/],
  ['no choice', {}, 'LLM_BAD_ANSWER', /JSON/],
  ['a web page', (response) => response.end('<h1>Hello</h1>'), 'LLM_BAD_ANSWER', /JSON/],
  ['a wrong key', refuse(401, `Incorrect API key: ${KEY}`), 'LLM_UNAVAILABLE', /401\. Check/],
  ['a dropped connection', (response) => response.destroy(), 'LLM_UNAVAILABLE', /no readable answer/],
  [
    'a stalled body',
    (response) => response.writeHead(200, { 'content-type': 'application/json' }).write('{'),
    'LLM_UNAVAILABLE',
    /within 1 s/,
  ],
])('%s is a fault in plain words, without the key', async (name, reply, code, message) => {
  const { ask } = await setUp(() => reply, name.includes('stalled') ? { SLUICE_LLM_TIMEOUT_SECONDS: '1' } : {});
  const error = await ask().catch((fault) => fault);
  expect(error).toMatchObject({ code, message: expect.stringMatching(message) });
  expect(`${error.stack} ${error.cause}`).not.toContain(KEY);
});

test('fenced JSON is read, and an answer keeps neither the key nor contact details', async () => {
  const products = [
    { name: { value: `Pump ${KEY}`, confidence: 1 }, description: { value: 'Ask jo@pumps.example', confidence: 1 } },
  ];
  const { ask } = await setUp(() => completion({ content: `\`\`\`json\n${JSON.stringify({ products })}\n\`\`\`` }));
  expect((await ask()).products).toMatchObject([
    { name: { value: 'Pump ' }, description: { value: 'Ask [removed]' }, price: { value: null }, specs: [] },
  ]);
});

test('a server that keeps failing is left alone', async () => {
  const { server, ask } = await setUp(() => refuse(403), { SLUICE_LLM_CONCURRENCY: '1' });
  const faults = await Promise.all(Array.from({ length: 10 }, () => ask().catch(({ message }) => message)));
  expect(server.calls).toHaveLength(3);
  expect(faults[9]).toMatch(/not asked, since 3 calls in a row had failed.*403/);
});

test('the budget goes to the first calls, and is never overdrawn', async () => {
  const { budget, ask } = await setUp(() => PUMP, {}, 6000);
  const outcomes = await Promise.all(
    Array.from({ length: 6 }, () =>
      ask().then(
        () => 'ok',
        ({ code }) => code,
      ),
    ),
  );
  expect(outcomes).toEqual(['ok', 'ok', 'ok', 'ok', 'LLM_BUDGET', 'LLM_BUDGET']);
  expect(budget.tokens).toBe(4000);
});
