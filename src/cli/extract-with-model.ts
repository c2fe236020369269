import { codeOf, messageOf } from '../errors.js';
import type { Inspection } from '../extract/extract.js';
import type { Answer } from '../extract/llm/answer.js';
import { doubtsOf } from '../extract/templates/guide.js';
import type { Teaching } from '../extract/templates/types.js';
import { Budget } from '../llm/budget.js';
import { LanguageModel } from '../llm/language-model.js';
import { log } from '../log.js';
import type { LlmSettings } from '../settings.js';

/** Asks about single pages, each on its own. One run has one budget, and asks about the same content once. */
export class ModelReader {
  readonly #model: LanguageModel;
  readonly #budget: Budget;
  readonly #answers = new Map<string, Promise<Answer>>();

  constructor(settings: LlmSettings) {
    this.#model = new LanguageModel(settings);
    this.#budget = new Budget(settings.budgetTokens);
  }

  async read(inspect: (teaching: Teaching) => Promise<Inspection>): Promise<Inspection> {
    const unaided = await inspect({ templates: [], wantsOutline: true });
    const { extraction, study } = unaided;
    if (extraction.kind !== 'product' || !study?.outline) return unaided;
    if (this.#model.mode === 'auto' && doubtsOf(study.sketch).length === 0) return unaided;
    const { digest } = study.sketch;
    const answer = this.#answers.get(digest) ?? this.#model.ask(study.outline, this.#budget);
    this.#answers.set(digest, answer);
    try {
      return await inspect({ templates: [], answer: { ...(await answer), id: digest } });
    } catch (error) {
      const problem = { code: codeOf(error) ?? 'INTERNAL_ERROR', message: messageOf(error) };
      return { ...unaided, extraction: { ...extraction, problem } };
    }
  }

  logCost(): void {
    log(`The model: ${this.#budget.calls} calls, ${this.#budget.tokens} tokens.`);
  }
}
