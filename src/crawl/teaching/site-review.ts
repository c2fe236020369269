import { batchesOf, compareText } from '../../collections.js';
import type { Outline } from '../../extract/llm/outline.js';
import { withoutBoilerplate } from '../../extract/templates/boilerplate.js';
import { guideFor, isInDoubt, needsPage, templateFor } from '../../extract/templates/guide.js';
import { agreedLessons, groupByTemplate, learnTemplate, type SketchedPage } from '../../extract/templates/learn.js';
import { allowanceFor, chooseExamples } from '../../extract/templates/questions.js';
import type { Guide, Lessons, PageTemplate } from '../../extract/templates/types.js';
import { storedSubjects } from '../../graph/subjects.js';
import { type MendedPage, type StoredStudy, saveMended, saveTemplates, storedStudies } from '../../graph/templates.js';
import { idsOf } from '../../ids.js';
import type { Budget } from '../../llm/budget.js';
import type { LanguageModel } from '../../llm/language-model.js';
import type { KnownPage } from '../types.js';
import { Rereader } from './rereader.js';
import type { ReviewedCrawl } from './reviewed-crawl.js';
import { SiteQuestions } from './site-questions.js';

interface ProductPage extends SketchedPage, StoredStudy {
  known: KnownPage;
  /** Others teach, but a crawl changes only the pages that it fetched. */
  isVisited: boolean;
}

const PAGES_IN_BATCH = 64;

const areSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/**
 * Learns a site's templates, asks the model, and mends the pages that were read without what is now known.
 * It waits for the end of the crawl, so that neither the order of the pages nor an interruption changes the result.
 */
export class SiteReview {
  readonly #rereader: Rereader;
  readonly #questions: SiteQuestions | undefined;

  constructor(
    private readonly crawl: ReviewedCrawl,
    model: LanguageModel | undefined,
    budget: Budget,
  ) {
    this.#rereader = new Rereader(crawl);
    this.#questions = model && new SiteQuestions(model, budget, crawl);
  }

  async run(): Promise<void> {
    const { store, teacher } = this.crawl;
    const questions = this.#questions;
    const pages = await this.#productPages();
    const groups = groupByTemplate(pages);
    const unaided = groups.map((group) => ({
      ...learnTemplate(group),
      corrected: teacher.correctedRules(idsOf(group)),
    }));
    const allowance = !questions ? 0 : questions.mode === 'always' ? Infinity : allowanceFor(pages.length);

    const examples = new Set(chooseExamples(groups, unaided).slice(0, allowance));
    await this.#ask([...examples]);
    const templates: PageTemplate[] = [];
    for (const [at, template] of unaided.entries()) {
      const own = (groups[at] ?? []).filter((page) => examples.has(page));
      const lessons = await Promise.all(own.map((page) => this.#lessonsOf(page, unaided)));
      templates.push({ ...template, answered: agreedLessons(lessons.flatMap((lesson) => lesson ?? [])) });
    }
    if (this.crawl.signal.aborted) return;
    if (!areSame(templates, teacher.templates)) await saveTemplates(store.graph.write, store.crawl.siteId, templates);
    teacher.templates = templates;

    const isWorthAsking = (page: ProductPage): boolean =>
      !examples.has(page) && (allowance === Infinity || isInDoubt(page.sketch, templateFor(page.sketch, templates)));
    const asked = new Set(questions && pages.filter(isWorthAsking).slice(0, allowance - examples.size));
    const toMend = pages.filter(
      (page) => page.isVisited && (asked.has(page) || !areSame(this.#guideOf(page), page.guide)),
    );
    for (const batch of batchesOf(toMend, PAGES_IN_BATCH)) {
      if (this.crawl.signal.aborted) return;
      await this.#ask(batch.filter((page) => asked.has(page)));
      await this.#mend(batch.filter((page) => !areSame(this.#guideOf(page), page.guide)));
      for (const page of batch) this.#rereader.release(page.known);
    }
    await questions?.forgetGonePages();
  }

  async #productPages(): Promise<ProductPage[]> {
    const { pages, visited, graph } = this.crawl.store;
    const products = [...pages].filter(([, { kind }]) => kind === 'product');
    const studies = await storedStudies(
      graph.read,
      products.map(([, { id }]) => id),
    );
    return products
      .flatMap(([key, known]) => {
        const { id, verdict } = known;
        const study = studies.get(id);
        return study ? { ...study, id, known, signature: verdict.template, isVisited: visited.has(key) } : [];
      })
      .sort((a, b) => compareText(a.id, b.id));
  }

  #guideOf({ id, sketch }: ProductPage, templates?: PageTemplate[]): Guide {
    return guideFor(sketch, this.crawl.teacher.teachingFor(id, templates));
  }

  async #ask(pages: ProductPage[]): Promise<void> {
    const questions = pages
      .filter(({ isVisited }) => isVisited)
      .map((page) => ({
        page: page.known,
        digest: page.sketch.digest,
        outline: async (): Promise<Outline | undefined> =>
          (await this.#rereader.read(page.known, { ...this.crawl.teacher.teachingFor(page.id), wantsOutline: true }))
            ?.study?.outline,
      }));
    await this.#questions?.ask(questions);
  }

  async #lessonsOf(page: ProductPage, templates: PageTemplate[]): Promise<Lessons | undefined> {
    const { answer } = this.#guideOf(page, templates);
    if (areSame(answer, page.guide.answer)) return page.answered;
    if (!answer || !page.isVisited) return undefined;
    return (await this.#rereader.read(page.known, this.crawl.teacher.teachingFor(page.id, templates)))?.study?.answered;
  }

  async #mend(pages: ProductPage[]): Promise<void> {
    const { graph, crawl } = this.crawl.store;
    const isPlain = (page: ProductPage): boolean => areSame(page.guide, {}) && !needsPage(this.#guideOf(page));
    const plain = new Map(pages.filter(isPlain).map((page) => [page.id, page]));
    const stripped = (await storedSubjects(graph.read, [...plain.keys()])).map(({ id, subject }) => {
      const page = plain.get(id) as ProductPage;
      const guide = this.#guideOf(page);
      return { id, subject: withoutBoilerplate(subject, guide.boilerplate ?? []), study: { ...page, guide } };
    });
    const reread = await Promise.all(pages.filter(({ id }) => !plain.has(id)).map((page) => this.#reread(page)));
    const mended = [...stripped, ...reread.flatMap((page) => page ?? [])];
    if (mended.length > 0) await graph.transaction((run) => saveMended(run, crawl.id, mended));
  }

  async #reread(page: ProductPage): Promise<MendedPage | undefined> {
    const { id, known } = page;
    const { subject, study, listing } =
      (await this.#rereader.read(page.known, this.crawl.teacher.teachingFor(id))) ?? {};
    if (!subject || !study) return undefined;
    if (!listing?.notes.isByModel && !known.listing?.isByModel) return { id, subject, study };
    known.listing = listing?.notes;
    return { id, subject, study, others: { rows: listing?.rows ?? [], notes: listing?.notes } };
  }
}
