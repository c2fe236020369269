import { existsSync } from 'node:fs';
import { setImmediate as yieldToRequests } from 'node:timers/promises';
import pLimit from 'p-limit';
import { batchesOf } from '../collections.js';
import { messageOf } from '../errors.js';
import { type Changes, changesBetween, isMarked, latestSequence, leaveMark } from '../graph/changes.js';
import type { Graph } from '../graph/graph.js';
import { log } from '../log.js';
import { Catalogue } from './catalogue.js';
import { readSnapshot, writeSnapshot } from './snapshot.js';

/** A search waits for no more products than these to be indexed. */
const PRODUCTS_AT_ONCE = 100;
/** Fewer changes are read from the graph in a second or two. */
const LEAST_CHANGES_TO_SAVE = 20_000;
/** Saving holds up searches, so it waits for a pause in the changes. */
const QUIET_MILLIS = 60_000;

/** Keeps a catalogue in step with the graph, whichever process changed that. */
export class Follower {
  catalogue = new Catalogue();
  #sequence = 0;
  #unsaved = 0;
  #changedAt = 0;
  readonly #inTurn = pLimit(1);

  constructor(
    private readonly graph: Graph,
    private readonly snapshotFile: string,
    private readonly leastChangesToSave: number = LEAST_CHANGES_TO_SAVE,
  ) {}

  /** From the snapshot, if it is of this graph, and otherwise from nothing. */
  async start(): Promise<void> {
    await this.#restore().catch((error: unknown) => {
      log(`Building the search index afresh, since ${this.snapshotFile} is of no use: ${messageOf(error)}`);
    });
    await this.catchUp();
    await this.save();
  }

  /** To be called again and again. */
  async follow(): Promise<void> {
    await this.catchUp();
    if (Date.now() - this.#changedAt > QUIET_MILLIS) await this.save();
  }

  /** Afterwards the catalogue holds all that was committed before the call. */
  catchUp(): Promise<void> {
    return this.#inTurn(async () => {
      const latest = await latestSequence(this.graph, this.#sequence);
      // The number falls only when the database was restored from a backup.
      const [catalogue, after] = latest < this.#sequence ? [new Catalogue(), 0] : [this.catalogue, this.#sequence];
      for await (const changes of changesBetween(this.graph.read, after, latest)) await this.#apply(catalogue, changes);
      this.catalogue = catalogue;
      this.#sequence = latest;
    });
  }

  /** Writes the snapshot, if enough has changed. Search does without it, so a failure is only logged. */
  save(): Promise<void> {
    return this.#inTurn(async () => {
      if (this.#unsaved < this.leastChangesToSave) return;
      this.#unsaved = 0;
      const mark = await leaveMark(this.graph);
      await writeSnapshot(this.snapshotFile, { catalogue: this.catalogue, sequence: this.#sequence, mark });
    }).catch((error: unknown) => log(`Could not save the search index: ${messageOf(error)}`));
  }

  async #restore(): Promise<void> {
    if (!existsSync(this.snapshotFile)) return;
    const { catalogue, sequence, mark } = readSnapshot(this.snapshotFile);
    if (!(await isMarked(this.graph.read, mark))) throw new Error('it is of another graph, or newer than this one');
    [this.catalogue, this.#sequence] = [catalogue, sequence];
  }

  async #apply(catalogue: Catalogue, { products, companies, removedIds }: Changes): Promise<void> {
    const steps: Partial<Changes>[] = [
      { companies },
      ...[...batchesOf(removedIds, PRODUCTS_AT_ONCE)].map((batch) => ({ removedIds: batch })),
      ...[...batchesOf(products, PRODUCTS_AT_ONCE)].map((batch) => ({ products: batch })),
    ];
    // A small change is applied whole, so that no search sees half of a merge.
    const isLarge = removedIds.length + products.length > PRODUCTS_AT_ONCE;
    for (const step of steps) {
      catalogue.apply(step);
      if (isLarge) await yieldToRequests();
    }
    this.#unsaved += products.length + removedIds.length;
    this.#changedAt = Date.now();
  }
}
