import { PhraseFinder } from '../values/phrases.js';
import type { Domain } from './definitions.js';
import type { Reading } from './read-attributes.js';

/** Any text can stand under a label. Where there is a gazetteer, only its values say something about the domain. */
function tellingKeys(readings: Reading[]): string[] {
  return readings
    .filter(({ attribute: { values }, value }) => values.size === 0 || values.has(String(value)))
    .map(({ attribute }) => attribute.key);
}

/** Whether a closer look is worth its time: the first attribute of one of the domain's sets is there. */
export function isHinted({ recognisedBy }: Domain, readings: Reading[]): boolean {
  return tellingKeys(readings).some((key) => recognisedBy.some(([first]) => first === key));
}

export function isRecognised({ recognisedBy }: Domain, readings: Reading[]): boolean {
  const found = tellingKeys(readings);
  return recognisedBy.some((keys) => keys.every((key) => found.includes(key)));
}

/** The captions are the subject's name and categories, and the page's labels and buttons. */
export function isRuledOut({ ruledOutBy }: Domain, captions: string[]): boolean {
  const finder = PhraseFinder.of(ruledOutBy);
  return captions.some((caption) => finder.occursIn(caption));
}
