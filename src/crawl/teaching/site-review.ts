import { batchesOf } from '../../collections.js';
import type { Outline } from '../../extract/llm/outline.js';
import { withoutBoilerplate } from '../../extract/templates/boilerplate.js';
import { guideFor, isInDoubt, needsPage, templateFor } from '../../extract/templates/guide.js';
import { agreedLessons, groupByTemplate, learnTemplate, MAX_TEACHING_PAGES } from '../../extract/templates/learn.js';
import { allowanceFor, chooseExamples } from '../../extract/templates/questions.js';
import type { Guide, Lessons, PageTemplate } from '../../extract/templates/types.js';
import { storedSubjects } from '../../graph/subjects.js';
import {
  type MendedPage,
  type StudiedPage,
  saveMended,
  saveTemplates,
  studiedPageIds,
  studiedPages,
} from '../../graph/templates.js';
import { idsOf } from '../../ids.js';
import type { Budget } from '../../llm/budget.js';
import type { LanguageModel } from '../../llm/language-model.js';
import { Rereader } from './rereader.js';
import type { ReviewedCrawl } from './reviewed-crawl.js';
import { SiteQuestions } from './site-questions.js';

const PAGES_IN_READ = 1000;
const PAGES_IN_BATCH = 64;

const areSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/**
 * Learns a site's templates, asks the model, and mends the pages that were read without what is now known.
 * It waits for the end of the crawl, so that neither the order of the pages nor an interruption changes the result.
 */
export class SiteReview {
  readonly #rereader: Rereader;
  readonly #questions: SiteQuestions | undefined;
  /** The pages whose answers teach their templates. */
  #examples = new Set<StudiedPage>();
  /** How many more pages the model may be asked about. */
  #allowance = 0;

  constructor(
    private readonly crawl: ReviewedCrawl,
    model: LanguageModel | undefined,
    budget: Budget,
  ) {
    this.#rereader = new Rereader(crawl);
    this.#questions = model && new SiteQuestions(model, budget, crawl);
  }

  async run(): Promise<void> {
    const { store, teacher, signal } = this.crawl;
    const { graph, crawl } = store;
    const ids = await studiedPageIds(graph.read, crawl.siteId);
    // Ids are hashes, so the first ones are a fair sample.
    const teaches = (id: string, at: number): boolean => at < MAX_TEACHING_PAGES || teacher.isCorrected(id);
    const sample = await studiedPages(graph.read, crawl.id, ids.filter(teaches));
    if (this.#questions) this.#allowance = this.#questions.mode === 'always' ? Infinity : allowanceFor(ids.length);
    const templates = await this.#learn(sample);
    if (signal.aborted) return;
    if (!areSame(templates, teacher.templates)) await saveTemplates(graph.write, crawl.siteId, templates);
    teacher.templates = templates;

    await this.#review(sample);
    const others = ids.filter((id, at) => !teaches(id, at));
    for (const batch of batchesOf(others, PAGES_IN_READ)) {
      if (!signal.aborted) await this.#review(await studiedPages(graph.read, crawl.id, batch));
    }
    if (!signal.aborted) await this.#questions?.forgetGonePages();
  }

  async #learn(pages: StudiedPage[]): Promise<PageTemplate[]> {
    const groups = groupByTemplate(pages);
    const unaided = groups.map((group) => ({
      ...learnTemplate(group),
      corrected: this.crawl.teacher.correctedRules(idsOf(group)),
    }));
    this.#examples = new Set(chooseExamples(groups, unaided).slice(0, this.#allowance));
    this.#allowance -= this.#examples.size;
    await this.#ask([...this.#examples]);
    const templates: PageTemplate[] = [];
    for (const [at, template] of unaided.entries()) {
      const own = (groups[at] ?? []).filter((page) => this.#examples.has(page));
      const lessons = await Promise.all(own.map((page) => this.#lessonsOf(page, unaided)));
      templates.push({ ...template, answered: agreedLessons(lessons.flatMap((lesson) => lesson ?? [])) });
    }
    return templates;
  }

  async #review(pages: StudiedPage[]): Promise<void> {
    const { teacher, signal } = this.crawl;
    const isWorthAsking = (page: StudiedPage): boolean =>
      !this.#examples.has(page) &&
      (this.#allowance === Infinity || isInDoubt(page.sketch, templateFor(page.sketch, teacher.templates)));
    const isOutdated = (page: StudiedPage): boolean => !areSame(this.#guideOf(page), page.guide);
    const asked = new Set(this.#allowance > 0 ? pages.filter(isWorthAsking).slice(0, this.#allowance) : []);
    this.#allowance -= asked.size;
    const toMend = pages.filter((page) => page.isVisited && (asked.has(page) || isOutdated(page)));
    for (const batch of batchesOf(toMend, PAGES_IN_BATCH)) {
      if (signal.aborted) return;
      await this.#ask(batch.filter((page) => asked.has(page)));
      await this.#mend(batch.filter(isOutdated));
      for (const page of batch) this.#rereader.release(page);
    }
  }

  #guideOf({ id, sketch }: StudiedPage, templates?: PageTemplate[]): Guide {
    return guideFor(sketch, this.crawl.teacher.teachingFor(id, templates));
  }

  async #ask(pages: StudiedPage[]): Promise<void> {
    const questions = pages
      .filter(({ isVisited }) => isVisited)
      .map((page) => ({
        page,
        digest: page.sketch.digest,
        outline: async (): Promise<Outline | undefined> =>
          (await this.#rereader.read(page, { ...this.crawl.teacher.teachingFor(page.id), wantsOutline: true }))?.study
            ?.outline,
      }));
    await this.#questions?.ask(questions);
  }

  async #lessonsOf(page: StudiedPage, templates: PageTemplate[]): Promise<Lessons | undefined> {
    const { answer } = this.#guideOf(page, templates);
    if (areSame(answer, page.guide.answer)) return page.answered;
    if (!answer || !page.isVisited) return undefined;
    return (await this.#rereader.read(page, this.crawl.teacher.teachingFor(page.id, templates)))?.study?.answered;
  }

  async #mend(pages: StudiedPage[]): Promise<void> {
    const { graph, crawl } = this.crawl.store;
    const isPlain = (page: StudiedPage): boolean => areSame(page.guide, {}) && !needsPage(this.#guideOf(page));
    const plain = new Map(pages.filter(isPlain).map((page) => [page.id, page]));
    const stripped = (await storedSubjects(graph.read, [...plain.keys()])).map(({ id, subject }) => {
      const page = plain.get(id) as StudiedPage;
      const guide = this.#guideOf(page);
      return { id, subject: withoutBoilerplate(subject, guide.boilerplate ?? []), study: { ...page, guide } };
    });
    const reread = await Promise.all(pages.filter(({ id }) => !plain.has(id)).map((page) => this.#reread(page)));
    const mended = [...stripped, ...reread.flatMap((page) => page ?? [])];
    if (mended.length > 0) await graph.transaction((run) => saveMended(run, crawl.id, mended));
  }

  async #reread(page: StudiedPage): Promise<MendedPage | undefined> {
    const { id, hasOthers } = page;
    const { subject, study, listing } = (await this.#rereader.read(page, this.crawl.teacher.teachingFor(id))) ?? {};
    if (!subject || !study) return undefined;
    if (!listing?.notes.isByModel && !hasOthers) return { id, subject, study };
    return { id, subject, study, others: { rows: listing?.rows ?? [], notes: listing?.notes } };
  }
}
