import { squash } from '../values/words.js';
import type { SourcedRecord } from './types.js';

export const LISTED_APART = 'One seller lists them separately, and not as plain copies.';

export function haveOneSource(a: { source?: string }, b: { source?: string }): boolean {
  return a.source !== undefined && a.source === b.source;
}

/** A row goes where its link leads, and is no other thing on its site. */
export function isSettledByLink(a: SourcedRecord, b: SourcedRecord): boolean {
  return haveOneSource(a, b) && [a, b].some(({ isRow, url }) => isRow && url);
}

const DETAILS: ((record: SourcedRecord) => unknown)[] = [
  ({ price }) => price,
  ({ description }) => description,
  ({ images }) => images?.[0],
  ({ specs }) => (specs?.length ? JSON.stringify(specs) : undefined),
];

/**
 * What a seller lists twice with slight differences is mostly two products, however alike. So two records of one source
 * must be plain copies: one name, something else in common, and nothing that differs.
 */
export function areCopies(a: SourcedRecord, b: SourcedRecord): boolean {
  if (isSettledByLink(a, b) || squash(a.name) !== squash(b.name)) return false;
  const stated = DETAILS.map((read) => [read(a), read(b)]).filter((values) => !values.includes(undefined));
  return stated.length > 0 && stated.every(([left, right]) => left === right);
}
