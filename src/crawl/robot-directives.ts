import type { Page } from '../page/model.js';
import { ROBOT_NAME } from './http-client.js';

export interface RobotDirectives {
  noindex: boolean;
  nofollow: boolean;
}

const OUR_NAME = ROBOT_NAME.toLowerCase();
/** Any other word before a colon names a robot. */
const TAKES_VALUE = /^(max-[\w-]+|unavailable_after)$/;

/** In `otherbot: noindex, nofollow, sluicebot: none`, a name holds until the next. */
function oursInHeader(header: string): string[] {
  let isForUs = true;
  return header
    .split(',')
    .filter((part) => {
      const name = /^\s*([\w-]+):/.exec(part)?.[1];
      if (name && !TAKES_VALUE.test(name)) isForUs = name === OUR_NAME;
      return isForUs;
    })
    .map((part) => part.replace(`${OUR_NAME}:`, ''));
}

/** What the page's robots meta tags and its `X-Robots-Tag` header ask of all robots, or of ours. */
export function robotDirectives(page: Page, header = ''): RobotDirectives {
  const names = ['robots', OUR_NAME].filter((name) => page.meta.has(name));
  // A page may have several, and the strictest counts.
  const tags = names.flatMap((name) =>
    page.elements.filter(
      ({ tag, attributes }) =>
        tag === 'meta' && (attributes.name ?? attributes.property ?? attributes['http-equiv'])?.toLowerCase() === name,
    ),
  );
  const given = [...tags.map(({ attributes }) => attributes.content ?? ''), ...oursInHeader(header.toLowerCase())];
  const words = given
    .join()
    .toLowerCase()
    .replaceAll(/: +/g, ':')
    .split(/[\s,;]+/);
  const asks = (directive: string): boolean => words.includes(directive) || words.includes('none');
  return { noindex: asks('noindex'), nofollow: asks('nofollow') };
}
