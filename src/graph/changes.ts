import { randomUUID } from 'node:crypto';
import type { Graph, Run } from './graph.js';
import { advanceCounter } from './locks.js';
import { lookUp } from './look-up.js';
import { COMPANY, type Company, PRODUCT, type Product, productFrom } from './projections.js';
import { withoutNulls } from './properties.js';

export interface Published {
  productIds?: string[];
  companyIds?: string[];
  removed?: { id: string; successor?: string }[];
}

export interface Changes {
  products: Product[];
  companies: Company[];
  removedIds: string[];
}

/** A change holds at most one resolver batch, so this bounds what one read brings into memory. */
const CHANGES_PER_READ = 5;
/** Each API process may have a snapshot of its own. */
const MARKS_KEPT = 100;
const COUNTER = `MATCH (counter:Counter {name: 'changes'})`;

/**
 * Stamps what a transaction changed with the next sequence number, for search indexes to follow. Call it last:
 * the counter stays locked until the commit, which is what makes numbers commit in order.
 */
export async function publishChanges(run: Run, published: Published): Promise<void> {
  const { productIds = [], companyIds = [], removed = [] } = published;
  if (productIds.length + companyIds.length + removed.length === 0) return;
  const sequence = await advanceCounter(run, 'changes');
  for (const [label, ids] of Object.entries({ Product: productIds, Company: companyIds })) {
    if (ids.length === 0) continue;
    await run(`UNWIND $ids AS id MATCH (node:${label} {id: id}) SET node.sequence = $sequence`, { ids, sequence });
  }
  if (removed.length === 0) return;
  await run(
    `UNWIND $removed AS row
     MERGE (former:FormerId {id: row.id})
     SET former.successor = row.successor, former.sequence = $sequence
     WITH row
     ${lookUp('older:FormerId', 'row.id', 'successor')}
     SET older.successor = row.successor`,
    { removed, sequence },
  );
}

/** The last sequence number whose changes can all be read. */
export async function latestSequence(graph: Graph, known: number): Promise<number> {
  const [seen] = await graph.read<{ value: number }>(`${COUNTER} RETURN counter.value AS value`);
  if (seen?.value === known) return known;
  // A commit shows in nodes a moment before it shows in indexes. Taking its lock waits for the whole of it.
  return graph.transaction((run) => advanceCounter(run, 'changes', 0));
}

/** Notes this moment in the graph. Another graph lacks the mark, and so does an earlier backup of this one. */
export function leaveMark(graph: Graph): Promise<string> {
  const mark = randomUUID();
  return graph.transaction(async (run) => {
    await advanceCounter(run, 'changes', 0);
    await run(`${COUNTER} SET counter.marks = [$mark] + coalesce(counter.marks, [])[..$kept]`, {
      mark,
      kept: MARKS_KEPT,
    });
    return mark;
  });
}

export async function isMarked(run: Run, mark: string): Promise<boolean> {
  return (await run(`${COUNTER} WHERE $mark IN counter.marks RETURN true`, { mark })).length > 0;
}

async function readChanges(run: Run, range: { from: number; to: number }): Promise<Changes> {
  const changed = async (label: string, projection: string): Promise<object[]> => {
    const cypher = `MATCH (node:${label}) WHERE $from < node.sequence <= $to RETURN ${projection} AS node`;
    return (await run<{ node: object }>(cypher, range)).map(({ node }) => node);
  };
  const [products, companies, removed] = await Promise.all([
    changed('Product', PRODUCT),
    changed('Company', COMPANY),
    changed('FormerId', 'node {.id}'),
  ]);
  return {
    products: products.map(productFrom),
    companies: companies.map(withoutNulls<Company>),
    removedIds: removed.map((former) => (former as { id: string }).id),
  };
}

/** What changes again meanwhile may be missing, since it then has a number beyond `last`. */
export async function* changesBetween(run: Run, after: number, last: number): AsyncGenerator<Changes> {
  for (let from = after; from < last; from += CHANGES_PER_READ) {
    yield await readChanges(run, { from, to: Math.min(last, from + CHANGES_PER_READ) });
  }
}
