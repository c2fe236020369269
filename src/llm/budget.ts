import { sumOf } from '../collections.js';
import { SluiceError } from '../errors.js';

/** After so many faults in a row, the server is left alone for the rest of the crawl. */
const MAX_FAULTS_IN_A_ROW = 3;
/** The API's integers have 32 bits, and a server may claim any number. */
const MAX_COUNTED_TOKENS = 2 ** 31 - 1;

/** What one crawl, or one run of `extract`, may spend on the model, and has spent. */
export class Budget {
  readonly #underWay = new Map<Promise<unknown>, number>();
  #admitting: Promise<unknown> = Promise.resolve();
  #faultsInARow = 0;
  #spent: SluiceError | undefined;
  serverFault: SluiceError | undefined;

  constructor(
    private readonly limit: number,
    public calls = 0,
    public tokens = 0,
  ) {}

  /** Why no more calls will be made. */
  get refusal(): SluiceError | undefined {
    return this.#spent ?? this.serverFault;
  }

  /** Starts calls in the order given, each once the most that it could cost is sure to be left. */
  async within<T>(most: number, call: () => Promise<T>): Promise<T> {
    const admitted = this.#admitting.then(async () => {
      const reserved = (): number => sumOf([...this.#underWay.values()], (tokens) => tokens);
      const isShort = (): boolean => this.tokens + reserved() + most > this.limit;
      while (isShort() && this.#underWay.size > 0) await Promise.race(this.#underWay.keys());
      if (isShort()) {
        this.#spent ??= new SluiceError('LLM_BUDGET', `SLUICE_LLM_BUDGET, ${this.limit} tokens, allows no more calls.`);
      }
      if (this.refusal) throw this.refusal;
      const result = call();
      const ended: Promise<unknown> = result.catch(() => undefined).then(() => this.#underWay.delete(ended));
      this.#underWay.set(ended, most);
      return { result };
    });
    this.#admitting = admitted.catch(() => undefined);
    return (await admitted).result;
  }

  noteAnswer(tokens: number): void {
    this.tokens = Math.min(MAX_COUNTED_TOKENS, this.tokens + tokens);
    this.#faultsInARow = 0;
  }

  noteFault(fault: SluiceError): SluiceError {
    if (++this.#faultsInARow === MAX_FAULTS_IN_A_ROW) {
      const message = `The model was not asked, since ${MAX_FAULTS_IN_A_ROW} calls in a row had failed. ${fault.message}`;
      this.serverFault = new SluiceError(fault.code, message);
    }
    return fault;
  }
}
