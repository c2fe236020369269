import pLimit from 'p-limit';
import { changesBetween, latestSequence } from '../graph/changes.js';
import type { Graph } from '../graph/graph.js';
import { Catalogue } from './catalogue.js';

/** Keeps a catalogue in step with the graph, whichever process changed that. */
export class Follower {
  catalogue = new Catalogue();
  #sequence = 0;
  readonly #inTurn = pLimit(1);

  constructor(private readonly graph: Graph) {}

  /** Afterwards the catalogue holds all that was committed before the call. */
  catchUp(): Promise<void> {
    return this.#inTurn(async () => {
      const latest = await latestSequence(this.graph, this.#sequence);
      // The number falls only when the database was restored from a backup.
      const [catalogue, after] = latest < this.#sequence ? [new Catalogue(), 0] : [this.catalogue, this.#sequence];
      for await (const changes of changesBetween(this.graph.read, after, latest)) catalogue.apply(changes);
      this.catalogue = catalogue;
      this.#sequence = latest;
    });
  }
}
