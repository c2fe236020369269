// Decides, with no page at hand, where a page's unaided reading should give way.
import { isBoilerplate } from './boilerplate.js';
import {
  type Doubt,
  type Guide,
  type PageTemplate,
  RANKED_FIELDS,
  type RankedField,
  type Sketch,
  type Teaching,
} from './types.js';

/** A ranker that is less sure than this is in doubt. */
const SURE: Record<RankedField, number> = { name: 0.8, description: 0.7, price: 0.8 };
const NO_TEMPLATE: PageTemplate = { namePlaces: [], places: {}, boilerplate: [] };

export function templateFor({ name }: Sketch, templates: PageTemplate[]): PageTemplate {
  return templates.find(({ namePlaces }) => namePlaces.includes(name.place)) ?? NO_TEMPLATE;
}

/** The places where the page shows something of its own that could be the field. */
function rivalPlaces(sketch: Sketch, field: RankedField, { boilerplate }: PageTemplate): number[] {
  if (field === 'price') return sketch.pricePlaces;
  const lines = field === 'name' ? sketch.titles : sketch.prose;
  return lines.flatMap(([place, hash]) => (boilerplate.includes(hash) ? [] : [place]));
}

/** `mended`: the page's siblings tell where to read it. `avoided` is a doubt too. */
function standingOf(
  sketch: Sketch,
  field: RankedField,
  template: PageTemplate,
): 'settled' | 'mended' | 'avoided' | 'doubted' {
  const [seen, proven] = [sketch[field], template.places[field]];
  const isShared = seen !== undefined && isBoilerplate(seen, template.boilerplate);
  if (seen && !isShared && (seen.confidence >= SURE[field] || seen.place === proven)) return 'settled';
  const rivals = rivalPlaces(sketch, field, template);
  if (proven !== undefined && rivals.includes(proven)) return 'mended';
  if (isShared) return rivals.length > 0 ? 'avoided' : 'settled';
  return seen || rivals.length > 0 ? 'doubted' : 'settled';
}

/** What neither the page nor its siblings' unaided readings settle. */
export function doubtsOf(sketch: Sketch, template: PageTemplate = NO_TEMPLATE): Doubt[] {
  const fields = RANKED_FIELDS.filter((field) => ['avoided', 'doubted'].includes(standingOf(sketch, field, template)));
  return sketch.lacksSpecs ? [...fields, 'specs'] : fields;
}

/** Whether a doubt is left after what the model has taught the template. */
export function isInDoubt(sketch: Sketch, template: PageTemplate): boolean {
  const { rules = [], specLabels = [] } = template.answered ?? {};
  return doubtsOf(sketch, template).some((doubt) =>
    doubt === 'specs' ? specLabels.length === 0 : !rules.some(({ field }) => field === doubt),
  );
}

/** Empty for a page that is read unaided. */
export function guideFor(sketch: Sketch, { templates, answer, corrected = {} }: Teaching): Guide {
  const template = templateFor(sketch, templates);
  const doubts = doubtsOf(sketch, template);
  const standing = (wanted: string): RankedField[] =>
    RANKED_FIELDS.filter((field) => standingOf(sketch, field, template) === wanted);
  const readFrom = (field: string): number => sketch[field as RankedField]?.place ?? 0;
  const answered = (template.answered?.rules ?? []).filter(
    ({ field, from, isAsRead }) => doubts.includes(field as Doubt) && !(isAsRead && readFrom(field) === from),
  );
  // A correction speaks only for the pages that were misread in the same way. Its own page needs none.
  const taught = (template.corrected ?? []).filter(
    ({ field, from }) => readFrom(field) === from && corrected[field] === undefined,
  );
  const guide = {
    pointers: Object.fromEntries([
      ...standing('mended').map((field) => [field, { place: template.places[field] }]),
      ...[...answered, ...taught].map(({ field, pointer }) => [field, pointer]),
    ]) as object,
    avoided: standing('avoided'),
    boilerplate: sketch.description?.hashes.filter((hash) => template.boilerplate.includes(hash)),
    specLabels: sketch.lacksSpecs ? template.answered?.specLabels : [],
    answer: answer && { id: answer.id, doubts: doubts.filter((doubt) => !taught.some(({ field }) => field === doubt)) },
  };
  return Object.fromEntries(Object.entries(guide).filter(([, part]) => Object.keys(part ?? {}).length > 0));
}

/** Boilerplate alone can be taken out of a stored description. */
export const needsPage = (guide: Guide): boolean => Object.keys(guide).some((part) => part !== 'boilerplate');
