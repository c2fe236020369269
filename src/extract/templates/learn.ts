// What the pages of one site teach about each other. The order in which they are given changes nothing.
import { commonest, compareText, countIn, sumOf } from '../../collections.js';
import { boilerplateOf, isBoilerplate } from './boilerplate.js';
import { type Lessons, type PageTemplate, RANKED_FIELDS, type RankedField, type Rule, type Sketch } from './types.js';

export interface SketchedPage {
  id: string;
  sketch: Sketch;
  /** The sieve's signature of how the page is built. */
  signature: number[];
}

/** A larger site is learned from a sample. */
export const MAX_TEACHING_PAGES = 5000;
const MAX_TEMPLATES = 50;
const LEAST_SIGNATURE_AGREEMENT = 3;
const PROOF = { pages: 3, share: 0.6, meanConfidence: 0.75 };
const LEAST_AGREEING_ANSWERS = 2;
const MAX_SPEC_LABELS = 40;

const largestFirst = <T>(groups: Map<unknown, T[]>): T[][] => [...groups.values()].sort((a, b) => b.length - a.length);

/** Pages whose names stand in one place are of one template, and so are such groups if they are built alike. */
export function groupByTemplate<Page extends SketchedPage>(pages: Page[]): Page[][] {
  const templates: { signature: (number | undefined)[]; groups: Page[][] }[] = [];
  const inOrder = pages.toSorted((a, b) => compareText(a.id, b.id));
  for (const group of largestFirst(Map.groupBy(inOrder, ({ sketch }) => sketch.name.place))) {
    const signature = group[0]?.signature.map((_, at) => commonest(group.map((page) => page.signature[at]))) ?? [];
    const alike = templates.find(
      (other) => other.signature.filter((hash, at) => hash === signature[at]).length >= LEAST_SIGNATURE_AGREEMENT,
    );
    if (alike) alike.groups.push(group);
    else if (templates.length < MAX_TEMPLATES) templates.push({ signature, groups: [group] });
  }
  return templates.map(({ groups }) => groups.flat());
}

function provenPlace(sketches: Sketch[], field: RankedField, boilerplate: number[]): number | undefined {
  const seen = sketches.flatMap((sketch) => sketch[field] ?? []).filter((one) => !isBoilerplate(one, boilerplate));
  const [usual = []] = largestFirst(Map.groupBy(seen, ({ place }) => place));
  const confidence = sumOf(usual, (one) => one.confidence) / usual.length;
  const isProven = usual.length >= Math.max(PROOF.pages, PROOF.share * seen.length);
  return isProven && confidence >= PROOF.meanConfidence ? usual[0]?.place || undefined : undefined;
}

/** From the unaided readings of one group of `groupByTemplate`. */
export function learnTemplate(pages: SketchedPage[]): PageTemplate {
  const sketches = pages.map(({ sketch }) => sketch);
  const boilerplate = boilerplateOf(sketches);
  return {
    namePlaces: [...new Set(sketches.map(({ name }) => name.place))],
    places: Object.fromEntries(RANKED_FIELDS.map((field) => [field, provenPlace(sketches, field, boilerplate)])),
    boilerplate,
  };
}

function agreedRule(rules: Rule[]): Rule[] {
  const [usual = []] = largestFirst(Map.groupBy(rules, ({ pointer }) => JSON.stringify({ ...pointer, isOneLine: 0 })));
  const [first] = usual;
  // A text that is the same on two products' pages is neither one's name, nor its description.
  const witnesses = first?.field === 'price' ? usual.length : new Set(usual.map(({ hash }) => hash)).size;
  if (!first || witnesses < LEAST_AGREEING_ANSWERS || 2 * usual.length <= rules.length) return [];
  const isOneLine = usual.every(({ pointer }) => pointer.isOneLine) || undefined;
  return [{ ...first, pointer: { ...first.pointer, isOneLine }, isAsRead: usual.every(({ isAsRead }) => isAsRead) }];
}

/** One answer may be wrong, so a template learns only what several agree on. */
export function agreedLessons(lessons: Lessons[]): Lessons {
  const labels = new Map<string, number>();
  for (const { specLabels } of lessons) for (const label of new Set(specLabels)) countIn(labels, label);
  const rules = lessons.flatMap((lesson) => lesson.rules);
  return {
    rules: [...Map.groupBy(rules, ({ field }) => field).values()].flatMap(agreedRule),
    specLabels: [...labels]
      .flatMap(([label, count]) => (count >= LEAST_AGREEING_ANSWERS ? [label] : []))
      .slice(0, MAX_SPEC_LABELS),
  };
}
