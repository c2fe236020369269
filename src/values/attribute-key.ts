import { type Attribute, DOMAINS } from '../domains/definitions.js';
import { LABEL_WORDS } from './label-words.js';
import { type Unit, unitNamed } from './units.js';
import { foldedWords, squash } from './words.js';

export interface Label {
  /** The folded words that name the attribute. */
  words: string[];
  /** The unit of a label such as `Weight (kg)`. */
  unit?: Unit;
}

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

/** Parts a label from the unit or the axes that it mentions. */
export function readLabel(label: string): Label {
  let unit: Unit | undefined;
  let bare = label.slice(0, LONGEST_LABEL).replace(BRACKETED, (bracketed, inside: string) => {
    const named = unitNamed(inside.trim().replace(/^(?:in|en|em|w|в|i) |\.$/g, ''));
    // `Colour(s)` is a plural.
    if (named && inside !== 's') unit = named;
    return named || AXES.test(inside.trim()) ? ' ' : bracketed;
  });
  const trailing = unit || BY_LABEL.has(squash(bare)) ? null : TRAILING_UNIT.exec(bare);
  if (trailing && (trailing[0].startsWith(',') || BY_LABEL.has(squash(bare.slice(0, trailing.index))))) {
    unit = unitNamed(trailing[1] ?? '');
    if (unit) bare = bare.slice(0, trailing.index);
  }
  return { words: foldedWords(bare), unit };
}

/** The attributes that a label may name, the likeliest first. */
export function meaningsOf({ words }: Label): Attribute[] {
  return BY_LABEL.get(words.join('')) ?? BY_LABEL.get(words.filter((word) => !FILLERS.has(word)).join('')) ?? [];
}

/** `Gewicht` and `Net weight (kg)` are both `weight`. A label that no domain knows is its own key, in camel case. */
export function attributeKey(label: string): string {
  const read = readLabel(label);
  const known = meaningsOf(read)[0]?.key;
  if (known) return known;
  if (KEY.test(label)) return label;
  return read.words.map((word, i) => (i === 0 ? word : word.charAt(0).toUpperCase() + word.slice(1))).join('');
}

/** The readable English label of a known key. */
export function attributeLabel(key: string): string | undefined {
  return BY_KEY.get(key)?.name;
}
