import { remembering } from '../collections.js';
import { type Attribute, DOMAINS } from '../domains/definitions.js';
import { LABEL_WORDS } from './label-words.js';
import { type Unit, unitNamed } from './units.js';
import { capitalised, foldedWords, squash } from './words.js';

export interface Label {
  /** The folded words that name the attribute. */
  words: string[];
  /** The attributes that it may name, the likeliest first. */
  meanings: Attribute[];
  /** The unit of a label such as `Weight (kg)`. */
  unit?: Unit;
}

/** These are fields of a product or an offer. As attributes, they would contradict the fields. */
export const FIELD_KEYS: ReadonlySet<string> = new Set(
  'name brand category company domain availability currency price sku mpn gtin'.split(' '),
);

const FILLERS = new Set(LABEL_WORDS.fillers);
const BRACKETED = /[([]([^()[\]]*)[)\]]/g;
const TRAILING_UNIT = /(?:\s(?:in|en)\s|[,/]\s?|\s)(\S+?)[\s:]*$/;
/** `L x W x H`, `BxHxT`, `w/h`. */
const AXES = /^\p{L}(?:\s?[x×/*]\s?\p{L})+$/iu;
const KEY = /^[\p{Ll}\p{Lo}\d][\p{L}\p{M}\p{N}]*$/u;
const LONGEST_LABEL = 200;

const ATTRIBUTES = DOMAINS.flatMap(({ attributes }) => attributes);
const BY_KEY = new Map(ATTRIBUTES.toReversed().map((attribute) => [attribute.key, attribute]));

/** A key names its own attribute first. After that, the first domain that knows a label decides what it may mean. */
const BY_LABEL = new Map([...BY_KEY.values()].map((attribute) => [squash(attribute.key), [attribute]]));
for (const { attributes } of DOMAINS) {
  for (const attribute of attributes) {
    for (const label of attribute.labels.map(squash)) {
      const meanings = BY_LABEL.get(label) ?? [];
      if (meanings.every((known) => attributes.includes(known))) BY_LABEL.set(label, [...meanings, attribute]);
    }
  }
}

function parseLabel(label: string): Label {
  let unit: Unit | undefined;
  let bare = label.replace(BRACKETED, (bracketed, inside: string) => {
    const named = unitNamed(inside.trim().replace(/^(?:in|en|em|w|в|i) |\.$/g, ''));
    // `Colour(s)` is a plural.
    if (named && inside !== 's') unit = named;
    return named || AXES.test(inside.trim()) ? ' ' : bracketed;
  });
  const [ending = '', spelling = ''] = TRAILING_UNIT.exec(bare) ?? [];
  const trailingUnit = unit ? undefined : unitNamed(spelling);
  const stem = bare.slice(0, bare.length - ending.length);
  // `Weight in kg` has a unit, and `Vitamin A` has none.
  if (trailingUnit && !BY_LABEL.has(squash(bare)) && (ending.startsWith(',') || BY_LABEL.has(squash(stem)))) {
    [bare, unit] = [stem, trailingUnit];
  }
  const words = foldedWords(bare);
  const meanings =
    BY_LABEL.get(words.join('')) ?? BY_LABEL.get(words.filter((word) => !FILLERS.has(word)).join('')) ?? [];
  return { words, meanings, unit };
}

/** A page asks about each of its labels many times, and its siblings have the same. */
const parsedLabel = remembering(parseLabel);

/** Parts a label from the unit or the axes that it mentions. */
export function readLabel(text: string): Label {
  return parsedLabel(text.slice(0, LONGEST_LABEL));
}

/** `Gewicht` and `Net weight (kg)` are both `weight`. A label that no domain knows is its own key, in camel case. */
export function attributeKey(label: string): string {
  const read = readLabel(label);
  const known = read.meanings[0]?.key;
  if (known) return known;
  if (KEY.test(label)) return label;
  return read.words.map((word, i) => (i === 0 ? word : capitalised(word))).join('');
}

/** The readable English label of a known key. */
export function attributeLabel(key: string): string | undefined {
  return BY_KEY.get(key)?.name;
}
