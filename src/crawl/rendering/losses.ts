import { codeOf, messageOf } from '../../errors.js';

/** Something that the page asked for, and did not get. */
export interface Loss {
  url: string;
  isFile: boolean;
  /** Whether it was asked of the page's own site. */
  isOwn: boolean;
  error: unknown;
}

/** "Not found" and "not logged in" are answers that pages get every day, and another site's script is seldom missed. */
export function isSerious({ isFile, isOwn, error }: Loss): boolean {
  return (isOwn || !isFile) && codeOf(error) !== 'NOT_FOUND' && codeOf(error) !== 'HTTP_ERROR';
}

export function describeLoss({ url, error }: Loss): string {
  return `${url.slice(0, 200)} was not loaded. ${messageOf(error)}`;
}
