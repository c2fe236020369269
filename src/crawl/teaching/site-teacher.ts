import { gzipSync } from 'node:zlib';
import { type Correction, typedValue } from '../../corrections/types.js';
import type { PageTemplate, Rule, Teaching } from '../../extract/templates/types.js';
import { noteStudied, siteCorrections } from '../../graph/corrections.js';
import type { Graph } from '../../graph/graph.js';
import { type PageAnswer, siteAnswers, siteTemplates } from '../../graph/templates.js';
import { digestOf } from '../../ids.js';
import { markupOf, type PageSource } from '../../page/parse-page.js';
import type { PageKind } from '../../sieve/types.js';
import { contactScrubber } from '../../values/scrub-contacts.js';
import type { PageReading } from '../read-page.js';
import type { KnownPage } from '../types.js';
import { PageShelf } from './page-shelf.js';

/** The byte order mark outranks any charset that the page declares. */
function copyOf(source: PageSource, corrections: Correction[]): Buffer {
  const scrub = contactScrubber(corrections.map(({ value }) => value ?? undefined));
  return gzipSync(`\ufeff${scrub(markupOf(source))}`);
}

/** What earlier crawls, a model and people have said about one site's product pages. */
export class SiteTeacher {
  readonly shelf = new PageShelf();

  private constructor(
    private readonly graph: Graph,
    private readonly hasModel: boolean,
    public templates: PageTemplate[],
    /** By page, like the corrections. */
    readonly answers: Map<string, PageAnswer>,
    private readonly corrections: Map<string, Correction[]>,
  ) {}

  static async open(graph: Graph, siteId: string, model: string | undefined): Promise<SiteTeacher> {
    const [templates, answers, corrections] = await Promise.all([
      siteTemplates(graph.read, siteId),
      model === undefined ? new Map<string, PageAnswer>() : siteAnswers(graph.read, siteId, model),
      siteCorrections(graph.read, siteId),
    ]);
    return new SiteTeacher(
      graph,
      model !== undefined,
      templates,
      answers,
      Map.groupBy(corrections, ({ pageId }) => pageId),
    );
  }

  teachingFor(pageId: string, templates: PageTemplate[] = this.templates): Teaching {
    const corrections = this.corrections.get(pageId);
    return {
      templates,
      answer: this.answers.get(pageId),
      kind: corrections?.find(({ field }) => field === 'kind')?.value as PageKind | undefined,
      corrected: corrections && Object.fromEntries(corrections.map((one) => [one.field, typedValue(one) ?? null])),
    };
  }

  isCorrected(pageId: string): boolean {
    return this.corrections.has(pageId);
  }

  /** A page whose corrections have changed is read again, though it has not changed itself. */
  outdate(known: KnownPage | undefined): KnownPage | undefined {
    const isCurrent = !known || known.correctionsDigest === this.#correctionsDigest(known.id);
    return isCurrent ? known : { ...known, readerVersion: undefined };
  }

  #correctionsDigest(pageId: string): string | undefined {
    const corrections = this.corrections.get(pageId);
    return corrections && digestOf(corrections.map(({ id, createdAt }) => [id, createdAt]));
  }

  /** Oldest first, so that a later one overrules it. */
  correctedRules(pageIds: string[]): Rule[] {
    const corrections = pageIds.flatMap((id) => this.corrections.get(id) ?? []);
    return corrections.sort((a, b) => a.createdAt - b.createdAt).flatMap(({ rule }) => rule ?? []);
  }

  async noteReading(page: KnownPage, { source, study }: PageReading): Promise<void> {
    if (source && study && this.hasModel) this.shelf.keep(page.id, source);
    const corrections = this.corrections.get(page.id);
    if (!source || !corrections) return;
    page.correctionsDigest = this.#correctionsDigest(page.id);
    for (const one of corrections) one.rule = study?.corrected.find(({ field }) => field === one.field) ?? one.rule;
    await noteStudied(this.graph.write, corrections, copyOf(source, corrections));
  }
}
