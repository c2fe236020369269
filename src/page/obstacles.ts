import { SluiceError } from '../errors.js';
import { anyPhrase } from '../values/phrase-patterns.js';
import type { Element, Page } from './model.js';
import { structuredItems } from './structured-data.js';
import { textOf } from './tree.js';

/** A page with more text than this has something to say, unless its heading is that of a missing page and no more. */
const MAX_WALL_TEXT = 1500;
const MAX_CHALLENGE_TEXT = 600;
const MAX_SHELL_TEXT = 80;
const MAX_HEADING = 200;

const MESSAGES = {
  BOT_CHALLENGE: 'The site answered with a bot check.',
  COOKIE_WALL: 'The site answered with a consent page.',
  SOFT_NOT_FOUND: 'The page says that it was not found, with status 200.',
};

type Wall = keyof typeof MESSAGES;

const NOT_FOUND =
  anyPhrase(String.raw`\bnot found\b, (?:could not|couldn['’]t|cannot|can['’]t) be found, (?:can['’]t|couldn['’]t) find (?:that|this|the) page
  (?:does not|doesn['’]t) exist, no longer exists, nicht gefunden, existiert nicht, introuvable, non trouvée, n['’]existe pas
  no encontrad[ao], non trovat[ao], não encontrad[ao], niet gevonden, nie znaleziono, nenalezena, hittades inte, ikke fundet, не найдена`);
/** Such a page often goes on to recommend products, at any length. */
const ONLY_NOT_FOUND = new RegExp(
  String.raw`^(?:(?:error |fehler )?404\W{0,4})?(?:(?:oops|sorry)\W{1,3})?(?:(?:th(?:e|is|at) )?(?:page|product|seite|página|pagina) )?${NOT_FOUND}\W{0,3}$`,
  'i',
);

const HEADINGS: [Wall, string][] = [
  [
    'BOT_CHALLENGE',
    String.raw`^just a moment, ^attention required, ^access (?:denied|to this page has been denied), ^one more step, ^pardon our interruption
    ^too many requests, ^robot check, ^captcha\W*$, ^(?:human verification|security check|request (?:rejected|blocked))\W*$, checking your browser
    (?:are you|(?:verify|verifying|confirm) (?:that )?you(?: are|['’]re)) (?:not )?(?:a )?(?:human|robot), you have been blocked
    ^nur einen moment, ^zugriff verweigert, sind sie ein (?:mensch|roboter), ^un instant\W*$, ^accès refusé, ^un momento\W*$, ^acceso denegado`,
  ],
  [
    'COOKIE_WALL',
    String.raw`^before you continue, ^we value your privacy, ^(?:please )?(?:accept|enable) cookies, ^cookies? (?:consent|(?:are )?required)
    ^(?:we use|this (?:web)?site uses) cookies, ^bevor sie (?:fortfahren|zu), ^wir verwenden cookies, ^avant de continuer, ^antes de continuar
    ^prima di continuare, ^voordat je verdergaat`,
  ],
  ['SOFT_NOT_FOUND', String.raw`^(?:error |fehler |erreur )?404\b(?:\W*$|\s*[-–|:]), ${NOT_FOUND}`],
];
const WALLS = HEADINGS.map(([wall, phrases]) => ({ wall, heading: new RegExp(anyPhrase(phrases), 'i') }));
const CHALLENGE_ID = /^(?:challenge-(?:form|stage|running)|px-captcha)$/;
const CHALLENGE_FRAME = /captcha-delivery\.|_Incapsula_Resource/;

/** Of the common bot checks, in any language. A contact form's captcha is none of them. */
function isChallengePart({ tag, attributes: { id = '', src = '' } }: Element): boolean {
  return CHALLENGE_ID.test(id) || (tag === 'iframe' && CHALLENGE_FRAME.test(src));
}

export function contentLength({ texts }: Page): number {
  let length = 0;
  for (const { parent, start, end } of texts) if (parent.region === 'content' && !parent.hidden) length += end - start;
  return length;
}

function declaresProduct(page: Page): boolean {
  return structuredItems(page).some(({ types }) => types.includes('product'));
}

function findWall(page: Page): Wall | undefined {
  const h1 = page.elements.find(({ tag, hidden }) => tag === 'h1' && !hidden);
  const [title = '', heading = ''] = [page.title, h1 ? textOf(page, h1) : ''].map((text) => text.slice(0, MAX_HEADING));
  if (ONLY_NOT_FOUND.test(heading)) return 'SOFT_NOT_FOUND';
  if (contentLength(page) > MAX_WALL_TEXT) return undefined;
  const worded = WALLS.find((wall) => wall.heading.test(title) || wall.heading.test(heading));
  // A shirt may well be called "404 Not Found".
  if (worded) return declaresProduct(page) ? undefined : worded.wall;
  return page.text.length <= MAX_CHALLENGE_TEXT && page.elements.some(isChallengePart) ? 'BOT_CHALLENGE' : undefined;
}

/** What a page is, when it only stands in for the one that was asked for. */
export function wallOf(page: Page): SluiceError | undefined {
  const wall = findWall(page);
  return wall && new SluiceError(wall, MESSAGES[wall]);
}

export function hasScripts({ elements }: Page): boolean {
  return elements.some(({ tag, attributes }) => tag === 'script' && !attributes.type?.includes('json'));
}

/** Whether the page is an empty shell that its scripts would fill. */
export function isShell(page: Page): boolean {
  return (
    contentLength(page) <= MAX_SHELL_TEXT && !page.meta.has('refresh') && hasScripts(page) && !declaresProduct(page)
  );
}
