import { findContactDetails } from './contact-details.js';
import { findContactNames } from './contact-names.js';
import { squash } from './words.js';

export type Scrubber = (text: string) => string;

const REMOVED = '[removed]';

/**
 * Replaces email addresses, phone numbers and the names of contacts. `ownNames` are the subject's name, brand and
 * identifiers, which may look like a person or a phone number and are neither.
 */
export function contactScrubber(ownNames: (string | undefined)[] = []): Scrubber {
  const own = ownNames.map((name) => squash(name ?? '')).join(' ');
  const isOwn = (text: string): boolean => own.includes(squash(text));
  return (text) => {
    const details = findContactDetails(text, isOwn);
    const names = findContactNames(text, details).filter(({ start, end }) => !isOwn(text.slice(start, end)));
    let [scrubbed, at] = ['', 0];
    for (const { start, end } of [...details, ...names].sort((a, b) => a.start - b.start)) {
      if (start >= at) scrubbed += text.slice(at, start) + REMOVED;
      at = Math.max(at, end);
    }
    return scrubbed + text.slice(at);
  };
}
