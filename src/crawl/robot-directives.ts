import type { Page } from '../page/model.js';
import { ROBOT_NAME } from './http-client.js';

export interface RobotDirectives {
  /** Whom it tells so. */
  noindex?: 'us' | 'all';
  nofollow: boolean;
}

/** The robot that is addressed, and what it is told. */
type Directive = [robot: string, content: string];

const [ALL, US] = ['robots', ROBOT_NAME.toLowerCase()];
/** Any other word before a colon names a robot. */
const TAKES_VALUE = /^(max-[\w-]+|unavailable_after)$/;

/** In `otherbot: noindex, nofollow, sluicebot: none`, a name holds until the next. */
function inHeader(header: string): Directive[] {
  let robot = ALL;
  return header.split(',').map((part) => {
    const [label = '', name] = /^\s*([\w-]+):/.exec(part) ?? [];
    if (!name || TAKES_VALUE.test(name)) return [robot, part];
    robot = name;
    return [robot, part.slice(label.length)];
  });
}

/** A page may have several tags, and `Page.meta` holds only the first. */
function inTags(page: Page): Directive[] {
  if (!page.meta.has(ALL) && !page.meta.has(US)) return [];
  return page.elements
    .filter(({ tag }) => tag === 'meta')
    .map(({ attributes: { name, property, content = '' } }) => [
      (name ?? property ?? '').toLowerCase(),
      content.toLowerCase(),
    ]);
}

/** A theme and a plug-in may each write a tag, and contradict each other. The first tag that speaks of it counts. */
function forbiddenBy(directives: Directive[], robot: string, permission: string): boolean {
  for (const [, content] of directives.filter(([addressed]) => addressed === robot)) {
    const words = content.replaceAll(/: +/g, ':').split(/[\s,;]+/);
    if (words.includes(`no${permission}`) || words.includes('none')) return true;
    if (words.includes(permission)) return false;
  }
  return false;
}

/** What the page's meta tags and its `X-Robots-Tag` header ask of a crawl. */
export function robotDirectives(page: Page, header = ''): RobotDirectives {
  const sources = [inTags(page), inHeader(header.toLowerCase())];
  const forbids = (robot: string, permission: string): boolean =>
    sources.some((directives) => forbiddenBy(directives, robot, permission));
  const noindex = forbids(US, 'index') ? 'us' : forbids(ALL, 'index') ? 'all' : undefined;
  return { noindex, nofollow: forbids(US, 'follow') || forbids(ALL, 'follow') };
}
