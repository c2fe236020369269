import { cardFeatures, findCardRuns } from './features/cards.js';
import type { Content, Features } from './features/content.js';
import { declaredFeatures } from './features/declared.js';
import { markupFeatures } from './features/markup.js';
import { sortText } from './features/own-text.js';
import { placeFeatures } from './features/place.js';
import { subjectFeatures } from './features/subject.js';
import { cueFeatures, styleFeatures } from './features/text.js';
import type { Path } from './path-segments.js';

/** Each can mislead alone. Together they are nearly proof, which trees on few features would be slow to learn. */
const SHOP_SIGNS = [
  'shop.offer',
  'shop.leadPrices',
  'shop.buy',
  'shop.stock',
  'shop.quantityFields',
  'declared.product',
  'hint.detail',
];

/** The HTML model's input, always in the same order. Retrain the model after any change to it. */
export function htmlFeatures(content: Content, path: Path): Features {
  const { runs, inCard } = findCardRuns(content);
  const text = sortText(content, inCard);
  const features = {
    ...placeFeatures(content, path),
    ...subjectFeatures(content, path, inCard),
    ...styleFeatures(content, text),
    ...cueFeatures(text),
    ...cardFeatures(runs),
    ...markupFeatures(content, inCard),
    ...declaredFeatures(content.page),
  };
  return { ...features, 'shop.signs': SHOP_SIGNS.filter((sign) => features[sign]).length };
}
