import { readFileSync } from 'node:fs';
import { packagePath } from '../../package.js';
import { CONTROL_WORDS } from '../../page/control-words.js';
import { NOTE_LAYOUT } from '../../page/layout.js';

/** What the scripts of `in-page/` can be asked. */
export interface PageScripts {
  activity(isPatient: boolean): 'calm' | 'busy' | 'unfinished';
  dismissConsent(): boolean;
  surveyList(): { extent: number; rows: number };
  pressForMore(hasGrown: boolean): boolean;
  offersMore(): boolean;
  scrollToLastRow(): void;
  scrollToEnd(): void;
  /** The page as HTML, with its layout and with all the rows that it has shown. */
  snapshot(): string;
}

const FILES = ['activity', 'controls', 'consent', 'list'];

/** Puts them in `window.sluice`. */
export function pageScriptSource(): string {
  const words = Object.entries(CONTROL_WORDS).map(([name, pattern]) => `${name}: ${pattern}`);
  const sources = FILES.map((name) => readFileSync(packagePath(`dist/src/crawl/rendering/in-page/${name}.js`), 'utf8'));
  return `(() => {
    const WORDS = { ${words.join()} };
    ${sources.join('\n')}
    function snapshot() {
      restoreRows();
      // A page that breaks the measuring is read without its layout.
      try { ${NOTE_LAYOUT} } catch {}
      return document.documentElement.outerHTML;
    }
    const value = {
      activity, dismissConsent, mayAskConsent, surveyList, pressForMore, offersMore, scrollToLastRow, scrollToEnd, snapshot,
    };
    Object.defineProperty(window, 'sluice', { value: Object.freeze(value) });
  })()`;
}
