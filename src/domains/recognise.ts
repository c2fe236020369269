import { memoized } from '../collections.js';
import { PhraseFinder } from '../values/phrases.js';
import type { Attribute, Domain } from './definitions.js';
import type { Reading } from './read-attributes.js';

/** Any text can stand under a label. Where there is a gazetteer, only its values say something about the domain. */
export function isTelling({ values }: Attribute, value: string | number): boolean {
  return values.size === 0 || values.has(String(value));
}

function tellingKeys(readings: Reading[]): string[] {
  return readings.filter(({ attribute, value }) => isTelling(attribute, value)).map(({ attribute }) => attribute.key);
}

/** Whether a closer look is worth its time: the first attribute of one of the domain's sets is there. */
export function isHinted({ recognisedBy }: Domain, readings: Reading[]): boolean {
  return tellingKeys(readings).some((key) => recognisedBy.some(([first]) => first === key));
}

export function isRecognised({ recognisedBy }: Domain, readings: Reading[]): boolean {
  const found = tellingKeys(readings);
  return recognisedBy.some((keys) => keys.every((key) => found.includes(key)));
}

const objectionFinder = memoized(({ ruledOutBy }: Domain) => PhraseFinder.of(ruledOutBy));

/** The captions are the subject's name and categories, and the page's labels and buttons. */
export function isRuledOut(domain: Domain, captions: string[]): boolean {
  return captions.some((caption) => objectionFinder(domain).occursIn(caption));
}
