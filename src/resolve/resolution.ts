import { uniqueBy } from '../collections.js';
import { idsOf } from '../ids.js';
import { companyKey } from '../extract/company/company-key.js';
import { publishChanges } from '../graph/changes.js';
import { companyIdsByNameKey } from '../graph/companies.js';
import type { Run } from '../graph/graph.js';
import { loadNeighbourhood, storeResemblances } from '../graph/neighbourhood.js';
import { applyPlan } from '../graph/product-writes.js';
import { blockHolders, forgetKeys, storeKeys } from '../graph/record-keys.js';
import { finishResolution, type RecordToResolve, recordsToResolve } from '../graph/resolution.js';
import { BLOCK_WINDOW, Blocks, blocksOf } from './blocking.js';
import { amongst, clusterRecords } from './cluster.js';
import { identifiersOf } from './identifiers.js';
import { Judge, type RecordPair } from './judge.js';
import { type Plan, planProducts } from './plan.js';
import type { Resemblance } from './types.js';

/** One transaction's work on products. The transaction must hold the resolver's lock. */
export class Resolution {
  readonly #judge = new Judge();
  readonly #records = new Map<string, RecordToResolve>();

  constructor(private readonly run: Run) {}

  /** Judges pending records afresh, together with every record that they could join or leave. */
  async resolve(pending: RecordToResolve[]): Promise<void> {
    for (const record of pending) this.#records.set(record.id, record);
    // The others are pending only because their company has changed, or because they have gone or come back.
    const changed = pending.filter(({ digest, judgedDigest, isMisread }) => isMisread || digest !== judgedDigest);
    const known = changed.filter(({ product, judgedDigest }) => product ?? judgedDigest);
    const formerNeighbours = await forgetKeys(this.run, idsOf(known));
    const found = await this.#findResemblances(changed.filter(({ isMisread }) => !isMisread));
    const touched = [...idsOf(pending), ...formerNeighbours, ...found.flatMap(({ from, to }) => [from, to])];
    const plan = await this.#recluster(touched, found);
    await finishResolution(this.run, pending);
    await this.#publish(plan);
  }

  /** Acts on what a person has decided about these records. Those that are `leaving` do not take the product's id along. */
  async reconsider(ids: string[], leaving: string[] = []): Promise<void> {
    for (const record of await this.#load(leaving)) record.product = undefined;
    await this.#publish(await this.#recluster(ids, []));
  }

  async #load(ids: string[]): Promise<RecordToResolve[]> {
    const missing = [...new Set(ids)].filter((id) => !this.#records.has(id));
    for (const record of await recordsToResolve(this.run, missing)) this.#records.set(record.id, record);
    return ids.flatMap((id) => this.#records.get(id) ?? []);
  }

  async #findResemblances(records: RecordToResolve[]): Promise<Resemblance[]> {
    if (records.length === 0) return [];
    const keys = records.map((record) => ({
      id: record.id,
      identifiers: identifiersOf(record),
      blocks: blocksOf(this.#judge.profileOf(record), record.domain),
    }));
    const allBlocks = keys.flatMap((own) => own.blocks);
    const blocks = new Blocks(await blockHolders(this.run, allBlocks, BLOCK_WINDOW));
    const pairs = keys.flatMap((own) => blocks.add(own.id, own.blocks).map((other) => [own.id, other]));
    await this.#load(pairs.flat());
    const [resemblances] = await Promise.all([
      this.#judge.resemblances(pairs.map((ids) => ids.map((id) => this.#records.get(id)) as unknown as RecordPair)),
      storeKeys(this.run, keys),
    ]);
    return resemblances;
  }

  async #recluster(startIds: string[], found: Resemblance[]): Promise<Plan> {
    const { ids, resemblances: stored, ...decisions } = await loadNeighbourhood(this.run, startIds);
    const records = await this.#load(ids);
    const standing = records.filter(({ isMisread }) => !isMisread);
    const clustering = await clusterRecords(
      standing,
      { ...decisions, resemblances: [...stored, ...found] },
      this.#judge,
    );

    const { closeCalls } = clustering;
    const outdated = amongst(stored, new Set(ids)).filter((tie) => tie.isCloseCall !== closeCalls.has(tie));
    await storeResemblances(
      this.run,
      [...found, ...outdated].map((tie) => ({ ...tie, isCloseCall: closeCalls.has(tie) })),
    );

    const before = uniqueBy(
      records.flatMap(({ product }) => product ?? []),
      ({ id }) => id,
    );
    const brands = new Set(standing.flatMap(({ brand }) => brand ?? []));
    const plan = planProducts(clustering, before, await companyIdsByNameKey(this.run, [...brands].map(companyKey)));
    await applyPlan(this.run, plan);
    return plan;
  }

  #publish({ changed, removed }: Plan): Promise<void> {
    return publishChanges(this.run, { productIds: idsOf(changed), removed });
  }
}
