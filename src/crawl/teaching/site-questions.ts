import { codeOf, messageOf } from '../../errors.js';
import type { Answer } from '../../extract/llm/answer.js';
import type { Outline } from '../../extract/llm/outline.js';
import { deleteAnswersOfGonePages, type StudiedPage, saveAnswer } from '../../graph/templates.js';
import { digestOf } from '../../ids.js';
import type { Budget } from '../../llm/budget.js';
import type { LanguageModel } from '../../llm/language-model.js';
import type { ReviewedCrawl } from './reviewed-crawl.js';

export interface Question {
  page: StudiedPage;
  /** Of the page's content. */
  digest: string;
  outline(): Promise<Outline | undefined>;
}

/** Asks a model about one site's pages, and about the same content only once. A fault becomes a problem of the crawl. */
export class SiteQuestions {
  readonly mode: LanguageModel['mode'];
  readonly #byContent = new Map<string, Promise<Answer>>();

  constructor(
    private readonly model: LanguageModel,
    private readonly budget: Budget,
    private readonly crawl: ReviewedCrawl,
  ) {
    this.mode = model.mode;
    for (const answer of crawl.teacher.answers.values()) this.#byContent.set(answer.id, Promise.resolve(answer));
  }

  async ask(questions: Question[]): Promise<void> {
    const { model, budget, crawl } = this;
    const open = questions
      .map((question) => ({ ...question, id: digestOf(model.name, question.digest) }))
      .filter(({ page, id }) => crawl.teacher.answers.get(page.id)?.id !== id);
    // All are prepared first, so that the budget goes to them in their order.
    const { refusal } = budget;
    const outlines = await Promise.all(
      open.map(async (one) => (refusal || this.#byContent.has(one.id) ? undefined : one.outline())),
    );
    await Promise.all(
      open.map(async ({ page, id }, at) => {
        const outline = outlines[at];
        if (outline && !this.#byContent.has(id)) this.#byContent.set(id, model.ask(outline, budget, crawl.signal));
        const answer = await (this.#byContent.get(id) ?? (refusal && Promise.reject(refusal)))?.catch(
          (error: unknown) => {
            const message = `${messageOf(error)} The page was read without it.`;
            if (!crawl.signal.aborted) crawl.problems.add(page.url, codeOf(error) ?? 'INTERNAL_ERROR', message);
          },
        );
        if (answer) await this.#keep(page.id, { id, products: answer.products });
      }),
    );
  }

  forgetGonePages(): Promise<void> {
    return deleteAnswersOfGonePages(this.crawl.store.graph.write, this.crawl.store.crawl.siteId);
  }

  async #keep(pageId: string, answer: Answer & { id: string }): Promise<void> {
    const { graph, crawl } = this.crawl.store;
    await saveAnswer(graph.write, { siteId: crawl.siteId, pageId, model: this.model.name, answer });
    this.crawl.teacher.answers.set(pageId, answer);
  }
}
