import { z } from 'zod';
import { compareText } from '../collections.js';
import { UsageError } from '../errors.js';
import { type Document, type Term, tokenOf } from './documents.js';
import type { Selection } from './selection.js';
import type { TextMatch } from './text-index.js';

/** A hit's place in the order. It is its own cursor, so paging skips and repeats nothing when others come and go. */
export type Position = [value: number | string | null, name: string, id: string];

export interface Ordering {
  positionOf: (hit: Document) => Position;
  compare: (a: Position, b: Position) => number;
}

export const SORT_KEYS = ['relevance', 'name', 'recency'];

const position = z.tuple([z.union([z.number(), z.string(), z.null()]), z.string(), z.string()]);

export function cursorOf(value: unknown): string {
  return Buffer.from(JSON.stringify(value)).toString('base64url');
}

export function readCursor<T>(cursor: string, shape: z.ZodType<T>): T {
  try {
    return shape.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
  } catch {
    throw new UsageError('`after` is not a cursor of this list.');
  }
}

export const positionAt = (cursor: string): Position => readCursor(cursor, position);

function sortValue(
  key: string,
  selection: Selection,
  matches: Map<string, TextMatch> | undefined,
): (hit: Document) => Position[0] {
  if (key === 'relevance') return ({ entity }) => -(matches?.get(entity.id)?.score ?? 0);
  if (key === 'name') return ({ entity }) => tokenOf(entity.name);
  if (key === 'recency') return ({ entity }) => entity.firstSeen;
  const unit = selection.unitOf(key);
  function comparable({ number, unit: own, token }: Term): number | string | undefined {
    if (number === undefined) return unit === undefined ? token : undefined;
    return own === unit ? number : undefined;
  }
  // A product stands where its lowest value does, as its price is shown.
  return (hit) => {
    let least: Position[0] = null;
    for (const term of selection.termsOf(hit, key)) {
      const value = comparable(term);
      if (value !== undefined && (least === null || value < least)) least = value;
    }
    return least;
  };
}

/** Hits that lack the value come last, in either direction. */
export function orderingBy(
  key: string,
  descending: boolean,
  selection: Selection,
  matches: Map<string, TextMatch> | undefined,
): Ordering {
  const valueOf = sortValue(key, selection, matches);
  const direction = descending && key !== 'relevance' ? -1 : 1;
  return {
    positionOf: (hit) => [valueOf(hit), hit.entity.name, hit.entity.id],
    compare([a, aName, aId], [b, bName, bId]) {
      if (a === b) return compareText(aName, bName) || compareText(aId, bId);
      if (a === null || b === null) return a === null ? 1 : -1;
      return a < b ? -direction : direction;
    },
  };
}
