import { setTimeout as sleep } from 'node:timers/promises';
import OpenAI, { APIConnectionTimeoutError, APIError } from 'openai';
import pLimit, { type LimitFunction } from 'p-limit';
import { Headers } from 'undici';
import { retryAfterMillis } from '../crawl/pace.js';
import { SluiceError } from '../errors.js';
import { ANSWER_SCHEMA, type Answer, INSTRUCTIONS, parseAnswer } from '../extract/llm/answer.js';
import { type Outline, shrink, tokensIn } from '../extract/llm/outline.js';
import type { LlmSettings } from '../settings.js';
import type { Budget } from './budget.js';

const MAX_ANSWER_TOKENS = 2000;
/** `auto` asks where a few fields are, and those stand near the name. */
const MAX_AUTO_PAGE_TOKENS = 1500;
const LEAST_PAGE_TOKENS = 100;
/** What a server may add to the prompt: the schema, and its own frame. */
const OVERHEAD_TOKENS = tokensIn(INSTRUCTIONS + JSON.stringify(ANSWER_SCHEMA));
const MAX_RETRIES = 2;
const FIRST_PAUSE_MILLIS = 500;
const MAX_PAUSE_MILLIS = 60_000;
const PASSING_STATUSES = new Set([408, 409, 429, 500, 502, 503, 504]);
const TOO_LONG = /context.{0,20}(?:length|size|window)|maximum.{0,20}(?:length|tokens)|too (?:long|many tokens)/i;
/** Parameters that some models refuse. A refusal that names one is remembered, and the call is made without it. */
const REFUSABLE = {
  temperature: /temperature/,
  maxTokens: /max_completion_tokens/,
  schema: /response_format|json_schema/,
};

/** In our own words, since a server's can echo the key. */
function faultOf(error: unknown, timeoutSeconds: number): SluiceError {
  if (error instanceof APIConnectionTimeoutError || (error as Error).name === 'TimeoutError') {
    return new SluiceError('LLM_UNAVAILABLE', `The model did not answer within ${timeoutSeconds} s.`);
  }
  const status: unknown = error instanceof APIError ? error.status : undefined;
  if (typeof status !== 'number')
    return new SluiceError('LLM_UNAVAILABLE', "The model's server gave no readable answer.");
  const advice = [401, 403, 404].includes(status) ? ' Check OPENAI_BASE_URL, OPENAI_API_KEY and SLUICE_LLM_MODEL.' : '';
  return new SluiceError('LLM_UNAVAILABLE', `The model's server answered ${status}.${advice}`);
}

/** One model on an OpenAI-compatible server. All who share it share its limit on concurrency, and its pauses. */
export class LanguageModel {
  readonly #client: OpenAI;
  readonly #key: string | undefined;
  readonly #limit: LimitFunction;
  readonly #refused = new Set<string>();
  readonly #answerTokens: number;
  readonly #pageTokens: number;
  readonly #timeoutSeconds: number;
  readonly name: string;
  readonly mode: LlmSettings['mode'];
  #pausedUntil = 0;

  constructor({ model, mode, baseUrl, apiKey, concurrency, contextTokens, timeoutSeconds }: LlmSettings) {
    [this.name, this.mode, this.#key, this.#timeoutSeconds] = [model, mode, apiKey, timeoutSeconds];
    // Local servers need no key, but the client does.
    this.#client = new OpenAI({ baseURL: baseUrl, apiKey: apiKey ?? 'none', maxRetries: 0, logLevel: 'off' });
    this.#limit = pLimit(concurrency);
    this.#answerTokens = Math.min(MAX_ANSWER_TOKENS, Math.floor(contextTokens / 4));
    const room = contextTokens - this.#answerTokens - OVERHEAD_TOKENS;
    this.#pageTokens = mode === 'auto' ? Math.min(room, MAX_AUTO_PAGE_TOKENS) : room;
  }

  /** Every fault is a SluiceError whose code starts with `LLM_`, unless the signal ended the call. */
  async ask(outline: Outline, budget: Budget, signal: AbortSignal = new AbortController().signal): Promise<Answer> {
    const page = shrink(outline, this.#pageTokens);
    const most = OVERHEAD_TOKENS + tokensIn(page) + this.#answerTokens;
    const completion = await budget.within(most, () => this.#limit(() => this.#persist(outline, budget, signal)));
    const { message, finish_reason: reason } = completion.choices?.[0] ?? {};
    if (message?.refusal || reason === 'content_filter') throw new SluiceError('LLM_BAD_ANSWER', 'The model refused.');
    if (reason === 'length') throw new SluiceError('LLM_BAD_ANSWER', "The model's answer was cut off.");
    const reply = String(message?.content);
    return parseAnswer(this.#key && !page.includes(this.#key) ? reply.replaceAll(this.#key, '') : reply);
  }

  async #persist(outline: Outline, budget: Budget, signal: AbortSignal): Promise<Partial<OpenAI.ChatCompletion>> {
    let [page, retries] = [shrink(outline, this.#pageTokens), 0];
    for (;;) {
      await this.#waitOutPause(signal);
      if (budget.serverFault) throw budget.serverFault;
      const refusedBefore = new Set(this.#refused);
      try {
        return await this.#call(page, budget, signal);
      } catch (error) {
        signal.throwIfAborted();
        const { status = 0, message = '', headers } = error instanceof APIError ? (error as APIError) : {};
        const isBadRequest = [400, 413, 422].includes(status);
        const refused = Object.entries(REFUSABLE).find(
          ([name, named]) => !refusedBefore.has(name) && named.test(message),
        );
        if (isBadRequest && TOO_LONG.test(message) && tokensIn(page) > LEAST_PAGE_TOKENS) {
          page = shrink(outline, Math.floor(tokensIn(page) / 2));
        } else if (isBadRequest && refused) {
          this.#refused.add(refused[0]);
        } else {
          const pause =
            (headers && retryAfterMillis({ headers: new Headers([...headers]) })) || FIRST_PAUSE_MILLIS * 2 ** retries;
          if (PASSING_STATUSES.has(status)) this.#pausedUntil = Math.max(this.#pausedUntil, Date.now() + pause);
          if (!PASSING_STATUSES.has(status) || retries++ === MAX_RETRIES)
            throw budget.noteFault(faultOf(error, this.#timeoutSeconds));
        }
      }
    }
  }

  async #waitOutPause(signal: AbortSignal): Promise<void> {
    for (let left = this.#pausedUntil - Date.now(); left > 0; left = this.#pausedUntil - Date.now()) {
      if (left > MAX_PAUSE_MILLIS) {
        throw new SluiceError('LLM_UNAVAILABLE', `The model's server asks for a pause of ${Math.ceil(left / 1000)} s.`);
      }
      await sleep(left, undefined, { signal });
    }
    signal.throwIfAborted();
  }

  async #call(page: string, budget: Budget, signal: AbortSignal): Promise<Partial<OpenAI.ChatCompletion>> {
    const refused = this.#refused;
    const estimate = OVERHEAD_TOKENS + tokensIn(page);
    budget.calls += 1;
    const completion = await this.#client.chat.completions
      .create(
        {
          model: this.name,
          messages: [
            { role: 'system', content: INSTRUCTIONS },
            { role: 'user', content: page },
          ],
          ...(!refused.has('temperature') && { temperature: 0 }),
          [refused.has('maxTokens') ? 'max_completion_tokens' : 'max_tokens']: this.#answerTokens,
          response_format: refused.has('schema')
            ? { type: 'json_object' }
            : { type: 'json_schema', json_schema: { name: 'products', strict: true, schema: ANSWER_SCHEMA } },
        },
        { signal, timeout: this.#timeoutSeconds * 1000 },
      )
      .catch((error: unknown) => {
        // The model has read the page, though we did not wait for its answer.
        if (error instanceof APIConnectionTimeoutError) budget.tokens += estimate;
        throw error;
      });
    const counted = completion?.usage?.total_tokens;
    const isCount = Number.isInteger(counted) && Number(counted) > 0;
    budget.noteAnswer(
      isCount ? Number(counted) : estimate + tokensIn(String(completion?.choices?.[0]?.message?.content)),
    );
    return completion ?? {};
  }
}
