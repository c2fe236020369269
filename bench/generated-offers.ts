// Offers of made-up products, which come in families of near twins and are each sold by a few sellers in their own words.
import { hashOf } from '../src/hash.js';
import type { Offer } from '../src/offers/offer.js';
import { toGtin } from '../src/values/identifiers.js';

const words = (text: string): string[] => text.split(/\s+/);
const SYLLABLES = words('ba bel cor dan ex fin gal hor in jet kin lum mar nor ol pex qua ron sol tek ul vin wes zen');
const KINDS = words(`Kettle Drill Monitor Router Blender Printer Speaker Camera Heater Pump Scanner Toaster Lamp Fan
  Projector Keyboard Mower Sander Freezer Charger Headphones Tripod Grill Compressor Dehumidifier Microphone`);
const TRAITS = words(
  'Cordless Compact Digital Portable Professional Smart Silent Outdoor Slim Wireless Classic Rugged',
);
const COLOURS = words('Black White Silver Red Blue Green Grey');
const MATERIALS = words('Steel Plastic Aluminium Glass Wood');
const BRANDS = 400;
const SELLERS = 30;
const FAMILY_SIZE = 3;

/** The same arguments always give the same number below `limit`. */
const draw = (limit: number, ...seed: unknown[]): number => (hashOf(String(hashOf(seed.join()))) >>> 3) % limit;
const pick = (items: string[], ...seed: unknown[]): string => items[draw(items.length, ...seed)] as string;

function madeUpName(...seed: unknown[]): string {
  const name = [1, 2, 3].map((place) => pick(SYLLABLES, place, ...seed)).join('');
  return name.charAt(0).toUpperCase() + name.slice(1);
}

function gtinOf(product: number): string | undefined {
  const body = `40${String(7919 * product + 31).padStart(10, '3')}`;
  return Array.from({ length: 10 }, (_, digit) => toGtin(`${body}${digit}`)).find(Boolean);
}

function offersOf(product: number): Partial<Offer>[] {
  const family = Math.floor(product / FAMILY_SIZE);
  const brand = madeUpName('brand', draw(1 + draw(BRANDS, 'reach', family), 'brand', family));
  const [series, kind, trait] = [madeUpName('series', family), pick(KINDS, family), pick(TRAITS, 'trait', family)];
  const letters = [1, 2].map((place) => String.fromCharCode(65 + draw(26, place, family))).join('');
  const digits = 1000 + 10 * draw(890, 'model', family) + 20 * (product % FAMILY_SIZE);
  const [colour, material] = [pick(COLOURS, 'colour', product), pick(MATERIALS, 'material', family)];
  const watts = 50 * (1 + draw(40, 'power', product));
  const names = [
    `${brand} ${series} ${letters}-${digits} ${trait} ${kind}, ${colour}`,
    `${brand} ${trait} ${kind} ${letters}${digits} ${watts} W`,
    `${kind} ${brand.toUpperCase()} ${series} ${letters}${digits} (${colour.toLowerCase()})`,
  ];
  return Array.from({ length: 1 + draw(3, 'sellers', product) }, (_, nth) => ({
    id: `${product}-${nth}`,
    source: `Seller ${(draw(SELLERS, 'seller', product) + 7 * nth) % SELLERS}`,
    name: pick(names, 'wording', product, nth),
    description: `The ${series} is a ${trait.toLowerCase()} ${kind.toLowerCase()} of ${material.toLowerCase()}, with ${watts} W.`,
    brand,
    gtin: draw(4, 'gtin', product, nth) === 0 ? gtinOf(product) : undefined,
    category: `Equipment > ${kind}`,
    price: Math.round((20 + draw(500, 'price', product)) * (95 + draw(10, 'margin', product, nth))) / 100,
    currency: 'EUR',
    attributes: { colour, material, power: `${watts} W`, weight: `${(1 + draw(90, 'weight', product)) / 10} kg` },
  }));
}

export function shuffled<T>(items: T[], seed: number): T[] {
  const keyed = items.map((item, index) => ({ item, key: draw(2 ** 28, seed, index) }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}

/** As JSON Lines, in no order. An id is the number of its product, a dash, and a count. */
export function generatedOffers(count: number): string {
  const offers: Partial<Offer>[] = [];
  for (let product = 0; offers.length < count; product += 1) offers.push(...offersOf(product));
  return shuffled(offers.slice(0, count), 0)
    .map((offer) => JSON.stringify(offer))
    .join('\n');
}
