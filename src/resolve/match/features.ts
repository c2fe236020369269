import type { Profile } from './profile.js';

function overlap(a: string[], b: string[]): number[] {
  const shared = a.filter((word) => b.includes(word)).length;
  const [fewer, more] = [Math.min(a.length, b.length), Math.max(a.length, b.length)];
  return [shared, fewer - shared, more - shared, shared / (fewer || 1), shared / (more || 1)];
}

export function featuresOf(a: Profile, b: Profile): number[] {
  return [
    ...overlap(a.words, b.words),
    ...overlap(a.codes, b.codes),
    a.price && b.price ? Math.abs(Math.log(a.price) - Math.log(b.price)) : -1,
  ];
}
