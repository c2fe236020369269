import { memoized } from '../../collections.js';
import type { PageBrief } from '../types.js';
import type { ScriptSign } from './script-signs.js';

/** The pages of a template that are tried in the browser, until one gains by it. The first may be an empty list. */
const TRIAL_TURNS = new Set([1, 2, 16, 128, 1024]);
/** After so many trials in vain, a crawl leaves what merely hints at scripts to the next. */
const MAX_VAIN_TRIALS = 8;
/** The limit keeps memory flat. The next crawl renders the rest. */
const MAX_PASSED_PAGES = 2000;

interface Template {
  needsBrowser: boolean;
  /** Its pages that any crawl read from their HTML alone, and those that this one did. */
  plainPages: Set<string>;
  passedOver: string[];
  trial?: Promise<unknown>;
}

export interface Finding {
  /** Whether the browser shows more of the page. Undefined where that is still open. */
  hasGained?: boolean;
}

/** Pages are of one template if they give the same sign in the same section of the site. A hint is the same in all. */
export function templateName({ kind, mark }: ScriptSign, url: string): string {
  if (kind === 'hint') return `${kind} ${mark}`;
  const section = /^\/[^/]+(?=\/.)/.exec(new URL(url).pathname)?.[0] ?? '/';
  return `${kind} ${section.replace(/\d+/g, '').slice(0, 40)} ${mark}`;
}

/** Which templates of a site gain by a browser. What earlier crawls found out comes with their pages. */
export class ScriptTemplates {
  readonly #named = memoized<string, Template>(() => ({ needsBrowser: false, plainPages: new Set(), passedOver: [] }));
  #vainTrials = 0;

  constructor(known: PageBrief[]) {
    for (const { url, scriptTemplate, isRendered } of known) {
      if (!scriptTemplate) continue;
      if (isRendered) this.#named(scriptTemplate).needsBrowser = true;
      else this.#named(scriptTemplate).plainPages.add(url);
    }
  }

  needsBrowser(name: string | undefined): boolean {
    return name !== undefined && this.#named(name).needsBrowser;
  }

  /** Notes a page that went without the browser, in case that proves wrong. */
  passOver(name: string, url: string): void {
    const { passedOver } = this.#named(name);
    if (passedOver.length < MAX_PASSED_PAGES) passedOver.push(url);
  }

  /** Once the template needs the browser: its pages that went without. Each is given once. */
  takeOverdue(name: string): string[] {
    return this.needsBrowser(name) ? this.#named(name).passedOver.splice(0) : [];
  }

  /** Calls `render` if the page needs it or is due for a trial, and learns from what it finds. */
  async renderIfDue(name: string, url: string, render: () => Promise<Finding>): Promise<Finding> {
    const template = this.#named(name);
    const { plainPages } = template;
    while (template.trial) await template.trial;
    if (template.needsBrowser) return render();
    if (plainPages.has(url) || !TRIAL_TURNS.has(plainPages.size + 1)) {
      plainPages.add(url);
      this.passOver(name, url);
      return { hasGained: false };
    }
    if (name.startsWith('hint') && this.#vainTrials >= MAX_VAIN_TRIALS) return {};
    const trial = render().then((finding) => {
      template.needsBrowser = finding.hasGained === true;
      if (finding.hasGained === false) {
        plainPages.add(url);
        this.#vainTrials += 1;
      }
      return finding;
    });
    template.trial = trial.catch(() => undefined).finally(() => (template.trial = undefined));
    return trial;
  }
}
