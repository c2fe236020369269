import type { Profile } from './profile.js';
import type { Judgement } from './types.js';

/** Why the two are, or are not, one product: whole sentences, the weightiest first. */
export function reasonsFor(a: Profile, b: Profile, { veto }: Judgement): string[] {
  const shared = a.words.filter((word) => b.words.includes(word));
  return [...(veto ? [`They differ in ${veto}.`] : []), `The names share ${shared.length} words.`];
}
