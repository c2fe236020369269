import { foldedWords } from '../src/values/words.js';

export interface Counts {
  wanted: number;
  given: number;
  right: number;
}

const rounded = (value: number): number => Number((value || 0).toFixed(3));

/** ROUGE-1 F: the share of words that two texts have in common. */
export function wordOverlap(a: string, b: string): number {
  const [unmatched, others] = [foldedWords(a), foldedWords(b)];
  const total = unmatched.length + others.length;
  const shared = others.filter((word) => unmatched.includes(word) && unmatched.splice(unmatched.indexOf(word), 1));
  return total && (2 * shared.length) / total;
}

/** A wrong value counts against both precision and recall. */
export class Scorecard {
  readonly misses: string[] = [];
  readonly #tallies = new Map<string, Counts>();
  readonly #averages = new Map<string, { sum: number; count: number }>();

  tally(name: string, counts: Counts, place: string): void {
    const { wanted = 0, given = 0, right = 0 } = this.#tallies.get(name) ?? {};
    this.#tallies.set(name, {
      wanted: wanted + counts.wanted,
      given: given + counts.given,
      right: right + counts.right,
    });
    if (counts.right < Math.max(counts.wanted, counts.given)) this.misses.push(`${name}\t${place}`);
  }

  average(name: string, value: number): void {
    const { sum = 0, count = 0 } = this.#averages.get(name) ?? {};
    this.#averages.set(name, { sum: sum + value, count: count + 1 });
  }

  figures(): Record<string, Record<string, number>> {
    const figures: Record<string, Record<string, number>> = {};
    for (const [name, { wanted, given, right }] of this.#tallies) {
      if (wanted + given === 0) continue;
      const score = rounded((2 * right) / (wanted + given));
      figures[`${name} F1`] = {
        score,
        labelled: wanted,
        precision: rounded(right / given),
        recall: rounded(right / wanted),
      };
    }
    for (const [name, { sum, count }] of this.#averages)
      figures[name] = { score: rounded(sum / count), labelled: count };
    return figures;
  }
}
