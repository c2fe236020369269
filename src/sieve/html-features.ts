import { cardFeatures, findCardRuns } from './features/cards.js';
import type { Content, Features } from './features/content.js';
import { declaredFeatures, elementFeatures } from './features/markup.js';
import { placeFeatures } from './features/place.js';
import { subjectFeatures } from './features/subject.js';
import { textFeatures } from './features/text.js';
import type { Path } from './path-segments.js';

/** The HTML model's input, always in the same order. Retrain the model after any change to it. */
export function htmlFeatures(content: Content, path: Path): Features {
  const runs = findCardRuns(content);
  const inCard = new Uint8Array(content.page.elements.length);
  for (const { index, endIndex } of runs.flat()) inCard.fill(1, index, endIndex);
  return {
    ...placeFeatures(content, path),
    ...subjectFeatures(content, path, inCard),
    ...textFeatures(content, inCard),
    ...cardFeatures(runs),
    ...elementFeatures(content, inCard),
    ...declaredFeatures(content),
  };
}
