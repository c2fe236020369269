import { hash, randomBytes } from 'node:crypto';

export type NodeKind = 'company' | 'site' | 'page' | 'record' | 'product' | 'attribute' | 'category' | 'crawl';

/** A short, fixed-length stand-in for values of any size. */
export function digestOf(...parts: unknown[]): string {
  return hash('sha256', JSON.stringify(parts)).slice(0, 24);
}

/** The same key always gives the same id, so writing a node twice makes one node. */
export function idOf(kind: NodeKind | 'correction', ...key: unknown[]): string {
  return `${kind}_${digestOf(...key)}`;
}

export function newId(kind: NodeKind | 'worker'): string {
  return `${kind}_${randomBytes(12).toString('hex')}`;
}

export function kindOf(id: string): string {
  return id.slice(0, id.indexOf('_'));
}

export function idsOf(things: readonly { id: string }[]): string[] {
  return things.map(({ id }) => id);
}
