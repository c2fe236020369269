import { textOf } from '../../page/tree.js';
import type { Path } from '../path-segments.js';
import { MODEL_CODE } from '../url-terms.js';
import { shareAmong, wordsOf } from '../words/lexicon.js';
import type { Content, Features } from './content.js';
import { titleOf, titleStart } from './main-heading.js';

const MAX_PICTURES_READ = 20;
const MAX_ATTRIBUTE_LENGTH = 120;
const ECHO_SPAN = 5000;

/** A product page is about one named thing: the name is short, often has a code, and recurs in text and pictures. */
export function subjectFeatures({ page, heading, elements }: Content, path: Path, inCard: Uint8Array): Features {
  const name = heading ? textOf(page, heading) : titleStart(page);
  const words = wordsOf(name);
  const start = heading?.textEnd ?? 0;
  const following = page.text.slice(start, start + ECHO_SPAN).toLowerCase();
  const pictures = elements.filter(({ tag, index }) => tag === 'img' && !inCard[index]).slice(0, MAX_PICTURES_READ);
  const namedPictures = pictures.filter(({ attributes: { alt = '', src = '' } }) => {
    const caption = `${alt.slice(0, MAX_ATTRIBUTE_LENGTH)} ${src.slice(-MAX_ATTRIBUTE_LENGTH).split('/').at(-1)}`;
    return shareAmong(words, wordsOf(caption)) >= 0.5;
  });
  return {
    'name.words': words.length,
    'name.code': MODEL_CODE.test(name) || MODEL_CODE.test(titleOf(page)) || /[®™]/.test(name),
    'name.capitals': (name.match(/[\p{Lu}\d]/gu)?.length ?? 0) / (name.length + 1),
    'name.sentence': /[?!？]|\.$|\b20[12]\d\b.{0,2}$/.test(name),
    'name.inTitle': shareAmong(words, wordsOf(titleOf(page))),
    'name.inAddress': shareAmong(wordsOf(path.segments.at(-1)?.slice(0, MAX_ATTRIBUTE_LENGTH) ?? ''), words),
    'name.echoes': name.length > 2 ? following.split(name.toLowerCase()).length - 1 : 0,
    'name.pictures': namedPictures.length,
  };
}
