import { createHash } from 'node:crypto';
import { pricesOf } from '../../values/price.js';
import type { Line } from '../product/area/lines.js';
import { isHeading, isProse } from '../product/description/passage.js';
import type { Found } from '../product/found.js';
import { shareIn, wordSetOf } from '../product/overlap.js';
import type { ProductReading } from '../product/read-product.js';
import { hashOfLine, placeOf, placeOfLine, placeOfValue } from './places.js';
import type { RankedField, Sighting, Sketch } from './types.js';

const MOST = { nearName: 8, headings: 4, prose: 8, prices: 6, descriptionLines: 16 };
const LINES_FROM_NAME = { above: 2, below: 8 };
const LEAST_SHARE_OF_NAME = 0.5;
const OPENING_CHARS = 300;
const OPENING_LINES = 60;
const MEASUREMENT = /\d ?(?:[cmk]?m|k?g|m?l|[km]?W|V|m?Ah?|[kMG]?Hz|[GT]B|bar|psi|°[CF]|dB|rpm|lbs?|oz)\b/g;
const LEAST_MEASUREMENTS = 3;
/** About what a model gets of a page in `auto`. */
const MEASURED_CHARS = 4500;

/** The first few that pass, without a walk over the rest. */
function firstOf<T>(items: readonly T[], most: number, test: (item: T) => boolean): T[] {
  const found: T[] = [];
  for (const item of items) if (test(item) && found.push(item) === most) break;
  return found;
}

/** `description` is as it will be stored, with contact details removed. */
export function sketchOf({ area, fields }: ProductReading, description: string | undefined, hasSpecs: boolean): Sketch {
  const { page, lines } = area;
  const sighting = (field: RankedField, found: Found<unknown>, texts: string[]): Sighting => ({
    place: placeOfValue(page, field, found),
    confidence: Math.round(found.confidence * 100) / 100,
    hashes: texts.slice(0, MOST.descriptionLines).map(hashOfLine),
  });
  const nameWords = wordSetOf(area.name);
  const names = (text: string): boolean => shareIn(nameWords, wordSetOf(text)) >= LEAST_SHARE_OF_NAME;
  const isShort = (line: Line): boolean => !line.clickable && !isProse(line);
  const titles = new Set([
    ...firstOf(area.linesNearName(LINES_FROM_NAME.above, LINES_FROM_NAME.below), MOST.nearName, isShort),
    ...firstOf(lines.slice(0, OPENING_LINES), MOST.headings, isHeading),
  ]);
  const noted = (line: Line): [number, number] => [placeOfLine(line), hashOfLine(line.text)];
  const text = lines.map((line) => line.text).join('\n');
  return {
    name: { ...sighting('name', fields.name, [area.name]), isOwn: names(new URL(page.url).pathname) },
    description: fields.description && {
      ...sighting('description', fields.description, description?.split('\n') ?? []),
      isOwn: names(fields.description.value.slice(0, OPENING_CHARS)),
    },
    price: fields.price && sighting('price', fields.price, []),
    language: page.language,
    digest: createHash('sha1').update(text).digest('base64url'),
    titles: [...titles].map(noted),
    prose: firstOf(lines, MOST.prose, isProse).map(noted),
    pricePlaces: firstOf(pricesOf(page), MOST.prices, ({ element }) => area.owns(element)).map(({ element }) =>
      placeOf(element),
    ),
    lacksSpecs:
      (!hasSpecs && (text.slice(0, MEASURED_CHARS).match(MEASUREMENT)?.length ?? 0) >= LEAST_MEASUREMENTS) || undefined,
  };
}
