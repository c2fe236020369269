import pLimit from 'p-limit';
import { codeOf, messageOf, SluiceError } from '../../errors.js';
import { NoBrowser, type Renderer } from '../browser.js';
import type { Reply } from '../http-client.js';
import { isPassing } from '../http-client.js';
import type { PageReading } from '../read-page.js';
import type { KnownPage } from '../types.js';
import { gainsOver, hasLost, hasRecords } from './compare-readings.js';
import { type Drawing, drawPage, partialList } from './draw-page.js';
import { describeLoss, isSerious, type Loss } from './losses.js';
import type { ScriptSign } from './script-signs.js';
import { type Finding, type ScriptTemplates, templateName } from './script-templates.js';
import type { SiteResources } from './site-resources.js';
import type { Tab } from './tab.js';

/** Of one site, so that a slow one leaves the worker's browser to others too. */
const MAX_OPEN_PAGES = 3;

/** A page whose HTML gave a sign of scripts. */
export interface DoubtfulPage {
  document: Reply;
  plain: PageReading;
  sign: ScriptSign;
  known: KnownPage | undefined;
  read: (html: string) => Promise<PageReading>;
}

interface Attempt extends Finding {
  drawn?: PageReading;
  problem?: SluiceError;
}

export interface Outcome extends Pick<Attempt, 'drawn' | 'problem'> {
  /** Left out where nothing was learned. */
  scriptTemplate?: string;
  /** Whether the same HTML can be trusted to mean the same page. */
  isStatic: boolean;
  /** Pages of its template that were read without the browser, and should not have been. */
  overdue: string[];
}

function notRendered(loss: Loss): SluiceError {
  return new SluiceError('NOT_RENDERED', `This page's scripts lacked something: ${describeLoss(loss)}`);
}

/** The loss that may be why the page shows no records. */
function blamedLoss({ sign }: DoubtfulPage, { reading, losses }: Drawing): Loss | undefined {
  if (hasRecords(reading)) return undefined;
  if (reading.scriptSign?.kind === 'shell') return losses.find(({ error }) => codeOf(error) !== 'NOT_FOUND');
  // Most pages that merely hint are whole, whatever their widgets are denied.
  return losses.find((loss) => isSerious(loss) && (sign.kind !== 'hint' || isPassing(loss.error)));
}

/** Throws where the page has less than before for want of something, so that what is stored of it stays. */
function judge(page: DoubtfulPage, drawing: Drawing): Attempt {
  const { plain, sign, known } = page;
  const { reading, losses, hasData, partialList } = drawing;
  const hasGained = gainsOver(plain, reading);
  const blamed = blamedLoss(page, drawing);
  const mayPass = isPassing(blamed?.error);
  const isPoorer = known?.isRendered && (!hasGained || mayPass || hasLost(known, reading));
  // A list that is partial is stored as far as it goes, and one that has shrunk is not excused by another site's widget.
  const cause = blamed ?? losses.find(({ isOwn, isFile }) => isOwn || !isFile || !hasRecords(reading));
  if (isPoorer && cause && !partialList) throw notRendered(cause);
  const problem = partialList ?? (blamed && notRendered(blamed));
  if (hasGained) return { hasGained, drawn: reading, problem };
  // A list that asked for its rows and got none may have some tomorrow.
  const isEmptyList = sign.kind === 'gap' && hasData && !reading.subject;
  return { hasGained: mayPass || isEmptyList ? undefined : false, problem };
}

/** What is left of a page that the browser could not show. */
function excuse({ sign, known }: DoubtfulPage, error: unknown): Attempt {
  if (!(error instanceof SluiceError) || known?.isRendered) throw error;
  if (sign.kind === 'shell' && error.code !== 'NOT_RENDERED') throw error;
  if (sign.kind === 'more') return { problem: partialList(messageOf(error)) };
  return sign.kind === 'hint' && error instanceof NoBrowser ? {} : { problem: error };
}

/** Decides which of one site's pages go to the browser, and whether it read them better. */
export class SiteRenderer {
  readonly #limit = pLimit(MAX_OPEN_PAGES);

  constructor(
    private readonly renderer: Renderer,
    private readonly resources: SiteResources,
    private readonly templates: ScriptTemplates,
    private readonly signal: AbortSignal | undefined,
  ) {}

  async consider(page: DoubtfulPage): Promise<Outcome> {
    const { sign, document, known } = page;
    const name = templateName(sign, document.url);
    const attempt = (): Promise<Attempt> => this.#limit(() => this.#attempt(page));
    // One list that ends at once says nothing of the next.
    const isSure = sign.kind === 'more' || known?.isRendered;
    const { hasGained, drawn, problem }: Attempt = await (isSure
      ? attempt()
      : this.templates.renderIfDue(name, document.url, attempt));
    return {
      drawn,
      problem,
      scriptTemplate: hasGained === undefined ? undefined : name,
      isStatic: hasGained === false && !problem && !isSure && !this.templates.needsBrowser(name),
      overdue: this.templates.takeOverdue(name),
    };
  }

  async #attempt(page: DoubtfulPage): Promise<Attempt> {
    const { document, read } = page;
    const { renderer, resources, signal } = this;
    try {
      const use = (tab: Tab): Promise<Drawing> => drawPage(tab, document.url, read);
      return judge(page, await renderer.render({ document, resources, signal, use }));
    } catch (error) {
      signal?.throwIfAborted();
      return excuse(page, error);
    }
  }
}
