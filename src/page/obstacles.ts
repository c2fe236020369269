import { SluiceError } from '../errors.js';
import type { Page } from './model.js';
import { structuredItems } from './structured-data.js';
import { textOf } from './tree.js';

/** A page with more text than this has something to say, whatever its title. */
const MAX_WALL_TEXT = 1500;
const MAX_SHELL_TEXT = 80;

const WALLS: [code: string, message: string, heading: RegExp][] = [
  [
    'BOT_CHALLENGE',
    'The site answered with a bot check.',
    /^(just a moment|attention required|access denied|one more step|pardon our interruption|too many requests|robot check|captcha\W*$)|(are you|verify(ing)? (that )?you are) (a )?(human|robot)|checking your browser/i,
  ],
  [
    'COOKIE_WALL',
    'The site answered with a consent page.',
    /^(before you continue|we value your privacy|(please )?(accept|enable) cookies|cookies? (consent|required)|bevor sie fortfahren)/i,
  ],
  [
    'SOFT_NOT_FOUND',
    'The page says that it was not found, with status 200.',
    /^(error |fehler |erreur )?404\b(\W*$|\s*[-–|:])|\bnot found\b|nicht gefunden|introuvable|non trouvée|no encontrad[ao]|non trovat[ao]|niet gevonden|nie znaleziono/i,
  ],
];

function contentLength({ texts }: Page): number {
  let length = 0;
  for (const { parent, start, end } of texts) if (parent.region === 'content' && !parent.hidden) length += end - start;
  return length;
}

/** What a page is, when it only stands in for the one that was asked for. */
export function wallOf(page: Page): SluiceError | undefined {
  if (contentLength(page) > MAX_WALL_TEXT) return undefined;
  const heading = page.elements.find(({ tag, hidden }) => tag === 'h1' && !hidden);
  const headings = [page.title, heading ? textOf(page, heading) : ''].map((text) => text.slice(0, 200));
  const wall = WALLS.find(([, , pattern]) => headings.some((text) => pattern.test(text)));
  return wall && new SluiceError(wall[0], wall[1]);
}

/** Whether the page is an empty shell that its scripts would fill. */
export function isShell(page: Page): boolean {
  if (contentLength(page) > MAX_SHELL_TEXT || page.meta.has('refresh')) return false;
  const hasScript = page.elements.some(({ tag, attributes }) => tag === 'script' && !attributes.type?.includes('json'));
  return hasScript && !structuredItems(page).some(({ types }) => types.includes('product'));
}
