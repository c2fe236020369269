// Which requests of a page's scripts are sent. A crawl reads: it never fills a basket, signs up or counts as a visit.
import { getDomain } from 'tldts';
import { captionPattern } from '../../values/phrase-patterns.js';
import { isAction } from '../link-rules.js';

export interface ScriptRequest {
  url: string;
  method: string;
  headers: Record<string, string>;
  body?: Buffer;
  /** Scripts and style sheets are the same for a site's pages. */
  isFile: boolean;
}

/** `needless` requests draw nothing. A `doubtful` one may have been for the page's data, so its loss is reported. */
export type Ruling = 'send' | 'needless' | 'doubtful';

const MAX_BODY_BYTES = 64 * 1024;

const ACTS =
  captionPattern(`add, remove, delete, update, create, save, set, submit, send, place, buy, purchase, reserve, cart, basket
  checkout, orders?, pay, payments?, wishlist, favou?rites?, (?:un)?subscribe, newsletter, register, signup, signin, sign, login, logout
  contact, [ei]nquir(?:y|e|ies), leads?, bid, vote, like, comments?`);
const TRACKS =
  captionPattern(`track(?:ing)?, analytics, collect, beacon, pixel, events?, logs?, metrics, telemetry, stats, rum
  (?:page)?views?, visits?, impressions?, insights`);
const READS =
  captionPattern(`get, fetch, find, load(?:more)?, more, search(?:es)?, quer(?:y|ies), filters?, browse, list(?:ings?|s)?, results?
  page[ds]?, offset, cursor, limit, skip, products?, items?, catalog(?:ue)?, categor(?:y|ies), collections?, prices?, pricing, stock
  inventory, availability, propert(?:y|ies), vehicles?, cars, suche, produkte?, consent`);
const TRACKING_HOST =
  /analytics|tagmanager|doubleclick|adservice|syndication|(^|[.-])(ads?|pixel|stats|metrics|track(ing|er)?)[.-]/;
/** The fields in which a request to a general endpoint names what it wants done. */
const VERB_FIELD = /(?:^|[?&"])(?:action|operationName|op|cmd|do|task|method|wc-ajax)(?:=|"\s*:\s*")([\w./-]{1,100})/g;
/** In JSON, a GraphQL document may spell its line breaks. */
const CHANGING_OPERATION = /(?:^|["=}\n]|\\n)[\s+]{0,40}(?:mutation|subscription)\b[\s+\w]{0,100}[({@%]/;
const QUERY_OPERATION = /"query"\s*:\s*"(?:\s|\\[nt]){0,40}(?:query\b|fragment\b|\{)/;

function hasWord(text: string, words: RegExp): boolean {
  return text.split(/[^a-zA-Z]+|(?<=[a-z])(?=[A-Z])/).some((word) => words.test(word));
}

function ruleOnPost({ pathname, search }: URL, body: string): Ruling {
  if (CHANGING_OPERATION.test(body)) return 'needless';
  if (QUERY_OPERATION.test(body)) return 'send';
  const purpose = [pathname, ...[...`${search}&${body}`.matchAll(VERB_FIELD)].map(([, verb]) => verb)].join(' ');
  if (hasWord(purpose, ACTS) || (hasWord(purpose, TRACKS) && !hasWord(purpose, READS))) return 'needless';
  // A basket's line, or a person's details.
  if (/(?:^|["&]|name=")(?:add-to-cart|quantity|qty|e-?mail|password)["=]/i.test(body)) return 'needless';
  return hasWord(`${purpose} ${search} ${body}`, READS) ? 'send' : 'doubtful';
}

export function ruleOn({ url: address, method, body, isFile }: ScriptRequest, pageUrl: string): Ruling {
  const url = new URL(address);
  if (TRACKING_HOST.test(url.hostname) && getDomain(address) !== getDomain(pageUrl)) return 'needless';
  if (!isFile && (isAction(url) || /[?&]query=mutation/.test(url.search))) return 'needless';
  if (method === 'GET') return 'send';
  if (method !== 'POST') return 'needless';
  return (body?.length ?? 0) > MAX_BODY_BYTES ? 'doubtful' : ruleOnPost(url, body?.toString() ?? '');
}
