// Made-up products for the search bench. Their values are skewed, and most of their 3,000 attribute keys are rare.
import { memoized } from '../src/collections.js';
import type { Product } from '../src/graph/projections.js';
import { idOf } from '../src/ids.js';
import type { Attribute } from '../src/resolve/types.js';

export type Random = () => number;

/** Mulberry32: numbers from 0 up to 1, the same for the same seed. */
export function randomFrom(seed: number): Random {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** By Zipf's law: the tenth item is picked about a tenth as often as the first. */
const skewed = <T>(items: T[], random: Random): T => items[Math.floor((items.length + 1) ** random()) - 1] as T;
const listOf = <T>(length: number, make: (index: number) => T): T[] => Array.from({ length }, (_, at) => make(at));

const SYLLABLES = 'ba ze ko du vi xo gu qi ju ny fo wa ky zu bo ve'.split(' ');
const madeUp = (index: number): string =>
  (index + 256).toString(16).replace(/./g, (digit) => SYLLABLES[Number.parseInt(digit, 16)] as string);
const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** None begins another word of the products, or is a typo away from one: so a plain match finds what Sluice does. */
export const KINDS: string[] =
  `Kettle Drill Monitor Router Blender Printer Speaker Camera Heater Pump Scanner Toaster Lamp
  Projector Keyboard Mower Sander Freezer Charger Headphones Tripod Compressor Dehumidifier Microphone Ladder Helmet Tent
  Mattress Sofa Wardrobe Bicycle Backpack Guitar Telescope Hammock Wrench Thermostat Doorbell Oven Trampoline`.split(
    /\s+/,
  );
const DEPARTMENTS = 'Home Garden Office Workshop Leisure Studio Travel Trade'.split(' ');
const TRAITS = 'Cordless Compact Digital Portable Professional Smart Silent Outdoor Slim Classic'.split(' ');
const COLOURS = 'Black White Silver Grey Blue Red Green Brown Beige Yellow Orange Pink Purple Gold'.split(' ');
const MATERIALS = 'Plastic Steel Aluminium Wood Glass Cotton Leather Rubber Ceramic Brass Copper Bamboo'.split(' ');
const WORDS = listOf(30_000, madeUp);
const BRANDS = listOf(5000, (index) => capital(madeUp(40_000 + index)));
const RARE_KEYS = listOf(3000, (index) => `${madeUp(index)}Type`);
const RARE_VALUES = WORDS.slice(0, 24);
const WEIGHTS = listOf(400, (index) => (index + 1) / 10);
export const SELLERS: { id: string; name: string }[] = listOf(500, (index) => ({
  id: idOf('company', index),
  name: `${capital(madeUp(50_000 + index))} Ltd`,
}));

const attribute = memoized((pair: string): Attribute => {
  const [key = '', value = ''] = pair.split('=');
  const quantity = key === 'weight' ? { number: Number.parseFloat(value), unit: 'kg' } : {};
  return { id: idOf('attribute', pair), key, label: capital(key), value, ...quantity };
});

/** Each has one offer, which spares OpenSearch its slow nested documents. */
export function generatedProduct(index: number): Product {
  const random = randomFrom(index);
  const below = (limit: number): number => Math.floor(random() * limit);
  const [brand, kind, trait] = [skewed(BRANDS, random), skewed(KINDS, random), skewed(TRAITS, random)];
  const code = `${String.fromCharCode(65 + below(26), 65 + below(26))}-${1000 + below(9000)}`;
  const normal = Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const money = { price: Math.ceil(6000 * Math.exp(1.2 * normal)) / 100, currency: random() < 0.9 ? 'EUR' : 'GBP' };
  const pairs = [
    `colour=${skewed(COLOURS, random)}`,
    `material=${skewed(MATERIALS, random)}`,
    `weight=${skewed(WEIGHTS, random)} kg`,
    ...listOf(3, () => `${skewed(RARE_KEYS, random)}=${skewed(RARE_VALUES, random)}`),
  ];
  const availability = random() < 0.8 ? 'IN_STOCK' : 'OUT_OF_STOCK';
  return {
    id: idOf('product', index),
    name: `${brand} ${capital(skewed(WORDS, random))} ${code} ${trait} ${kind}`,
    description: `${capital(listOf(12, () => skewed(WORDS, random)).join(' '))}.`,
    domain: 'products',
    brand,
    category: [DEPARTMENTS[KINDS.indexOf(kind) % DEPARTMENTS.length] as string, kind, trait],
    ...money,
    codes: [code],
    attributes: [...new Set(pairs)].map(attribute),
    offers: [{ companyId: skewed(SELLERS, random).id, ...money, availability }],
    firstSeen: index,
  };
}

export function* generatedBatches(count: number, size: number): Generator<Product[]> {
  for (let start = 0; start < count; start += size) {
    yield listOf(Math.min(size, count - start), (index) => generatedProduct(start + index));
  }
}
