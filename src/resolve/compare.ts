import { type Standing, standingsOf } from '../graph/decisions.js';
import type { Run } from '../graph/graph.js';
import { recordsToResolve } from '../graph/resolution.js';
import { judgePairs } from './match/judge.js';
import { type Profile, profileOf } from './match/profile.js';
import { reasonsFor } from './match/reasons.js';
import { withoutCodes } from './placeholders.js';
import { areCopies, haveOneSource, isSettledByLink, LISTED_APART } from './same-source.js';
import type { Link, SourcedRecord } from './types.js';

export interface ProductComparison {
  score: number;
  reasons: string[];
}

const RECORDS_COMPARED = 8;

const JOINED_BY: Record<Link['by'], string> = {
  person: 'A person has merged them.',
  export: 'Their records were exported as one product.',
  link: 'One record links to the page of another.',
  gtin: 'Their records share a GTIN.',
  mpn: 'Their records share a brand and a part number.',
  sku: "Their records share one seller's SKU.",
  hreflang: 'Their pages name each other as translations.',
  canonical: 'Their pages have one name and one canonical address.',
  path: 'Their addresses differ only in the language.',
  image: 'Their pages, in different languages, show a picture that no other page does.',
  model: 'Their names and details agree.',
};

interface Side {
  record: SourcedRecord;
  profile: Profile;
}

/** Why two records that look alike were not merged all the same. */
function obstacle(a: SourcedRecord, b: SourcedRecord, merge: boolean): string {
  if (isSettledByLink(a, b)) return 'One site links them to different pages.';
  if (haveOneSource(a, b) && !areCopies(a, b)) return LISTED_APART;
  if (!merge) return 'They are not alike enough to merge unasked.';
  return 'They were not merged, because another record contradicts that or fits about as well.';
}

/** Two products are as alike as their likeliest records. */
async function compare(
  { isKeptApart, placeholders, recordIds }: Standing,
  loaded: Map<string, SourcedRecord>,
): Promise<ProductComparison | undefined> {
  function sideOf(ids: string[]): Side[] {
    const records = ids.flatMap((id) => loaded.get(id) ?? []).map((record) => withoutCodes(record, placeholders));
    return records.map((record) => ({ record, profile: profileOf(record) }));
  }
  const [lefts, rights] = [sideOf(recordIds[0]), sideOf(recordIds[1])];
  const pairs = lefts.flatMap((left) => rights.map((right) => ({ left, right })));
  const judgements = await judgePairs(pairs.map(({ left, right }) => [left.profile, right.profile]));
  const judged = judgements
    .map((judgement, i) => ({ judgement, ...(pairs[i] as { left: Side; right: Side }) }))
    .sort((x, y) => y.judgement.score - x.judgement.score);
  // One veto keeps two products apart, however alike their other records are.
  const [best, telling = best] = [judged[0], judged.find(({ judgement }) => judgement.veto)];
  if (!best || !telling) return undefined;

  const { left, right, judgement } = telling;
  const reasons = [
    ...(isKeptApart ? ['A person has kept them apart.'] : []),
    ...reasonsFor(left.profile, right.profile, judgement),
    ...(isKeptApart || judgement.veto ? [] : [obstacle(left.record, right.record, judgement.merge)]),
    ...(placeholders.length > 0
      ? [`A seller prints ${placeholders[0]} on different products, so that code counts for nothing.`]
      : []),
  ];
  return { score: best.judgement.score, reasons };
}

/** By the products' current ids, in two queries however many pairs there are. Undefined where a product is no more. */
export async function compareProducts(run: Run, pairs: [string, string][]): Promise<(ProductComparison | undefined)[]> {
  const standings = await standingsOf(run, pairs, RECORDS_COMPARED);
  const ids = new Set(standings.flatMap((standing) => standing?.recordIds.flat() ?? []));
  const loaded = new Map((await recordsToResolve(run, [...ids])).map((record) => [record.id, record]));
  return Promise.all(
    pairs.map(async ([a, b], at) => {
      const standing = standings[at];
      if (!standing || a !== b) return standing && compare(standing, loaded);
      return { score: 1, reasons: ['They are one product.', ...standing.joinedBy.map((by) => JOINED_BY[by])] };
    }),
  );
}
