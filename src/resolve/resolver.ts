import { uniqueBy } from '../collections.js';
import { companyKey } from '../extract/company/company-key.js';
import { publishChanges } from '../graph/changes.js';
import { companyIdsByNameKey } from '../graph/companies.js';
import type { Graph, Run } from '../graph/graph.js';
import { applyPlan } from '../graph/product-writes.js';
import {
  beginResolution,
  finishResolution,
  loadNeighbourhood,
  pendingSpan,
  replaceIdentifiers,
} from '../graph/resolution.js';
import { clusterRecords } from './cluster.js';
import { identifiersOf } from './identifiers.js';
import { planProducts } from './plan.js';

const BATCH_SIZE = 500;

/** Judges some pending records afresh, together with every record that they could join or leave. */
async function resolveBatch(run: Run): Promise<void> {
  const pending = await beginResolution(run, BATCH_SIZE);
  if (pending.length === 0) return;
  const formerNeighbours = await replaceIdentifiers(
    run,
    pending.map((record) => ({ id: record.id, identifiers: record.isMisread ? [] : identifiersOf(record) })),
  );
  const { records, overused } = await loadNeighbourhood(run, pending, formerNeighbours);

  const standing = records.filter(({ isMisread }) => !isMisread);
  const before = uniqueBy(
    records.flatMap(({ product }) => product ?? []),
    ({ id }) => id,
  );
  const brandKeys = new Set(standing.flatMap(({ brand }) => (brand ? [companyKey(brand)] : [])));
  const plan = planProducts(clusterRecords(standing, overused), before, await companyIdsByNameKey(run, [...brandKeys]));

  await applyPlan(run, plan);
  await finishResolution(run, pending);
  await publishChanges(run, { productIds: plan.changed.map(({ id }) => id), removed: plan.removed });
}

/** Turns pending records into products. Every worker has one, and a lock in the graph lets one work at a time. */
export class Resolver {
  #batch: Promise<void> | undefined;

  constructor(private readonly graph: Graph) {}

  /** Returns once every record that was pending at the call is merged. Other crawls may have added more by then. */
  async drain(isStopping: () => boolean = () => false): Promise<void> {
    let pending = await pendingSpan(this.graph.read);
    const until = pending?.newest ?? 0;
    while (pending && pending.oldest <= until && !isStopping()) {
      this.#batch ??= this.graph.transaction(resolveBatch).finally(() => (this.#batch = undefined));
      await this.#batch;
      pending = await pendingSpan(this.graph.read);
    }
  }
}
