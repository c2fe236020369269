import { decodeHTMLStrict } from 'entities';
import { jsonrepair } from 'jsonrepair';
import type { Element, Page } from './model.js';
import { addValue, type Item, type Literal, localName } from './structured-item.js';

const MAX_NESTING = 32;
/** Repair takes quadratic time on some faults. */
const MAX_REPAIRED_CHARS = 100_000;

/** Undefined for a block that is past repair: it costs that block alone. */
function parseBlock(source: string): unknown {
  try {
    return JSON.parse(source);
  } catch {
    // Comment and CDATA wrappers and a trailing `;` all lie outside the outermost brackets.
    const bare = source.replace(/<!\[CDATA\[|\]\]>/g, '');
    const json = bare.slice(bare.search(/[[{]/), Math.max(bare.lastIndexOf('}'), bare.lastIndexOf(']')) + 1);
    try {
      return JSON.parse(json.length > MAX_REPAIRED_CHARS ? json : jsonrepair(json));
    } catch {
      return undefined;
    }
  }
}

export function jsonLdItems(page: Page): Item[] {
  const items: Item[] = [];
  const byId = new Map<string, Item>();

  function read(json: unknown, element: Element, parent: Item | undefined, nesting: number): (Item | Literal)[] {
    if (json === null || json === undefined || nesting > MAX_NESTING) return [];
    if (Array.isArray(json)) return json.flatMap((entry) => read(entry, element, parent, nesting + 1));
    if (typeof json !== 'object') {
      const text = typeof json === 'string' ? decodeHTMLStrict(json).trim() : JSON.stringify(json);
      return text ? [{ text, element }] : [];
    }
    const node = json as Record<string, unknown>;
    if ('@value' in node) return read(node['@value'], element, parent, nesting + 1);
    if ('@graph' in node) read(node['@graph'], element, parent, nesting + 1);

    // All mentions of one `@id` describe one item, in whichever order they come.
    const id = typeof node['@id'] === 'string' && node['@id'] !== '' ? node['@id'] : undefined;
    const types = [node['@type']].flat().flatMap((type) => (typeof type === 'string' ? [localName(type)] : []));
    let item = id === undefined ? undefined : byId.get(id);
    // Some sites give the page's address as the id of everything on it.
    if (!item || (item.types.length > 0 && types.some((type) => !item?.types.includes(type)))) {
      item = { syntax: 'json-ld', types: [], properties: new Map(), parent, element };
      items.push(item);
      if (id !== undefined) {
        byId.set(id, item);
        addValue(item, '@id', { text: id, element });
      }
    }
    if (item.types.length === 0) item.types.push(...types);
    for (const [name, value] of Object.entries(node)) {
      if (name.startsWith('@')) continue;
      for (const entry of read(value, element, item, nesting + 1)) addValue(item, localName(name), entry);
    }
    return [item];
  }

  for (const { element, source } of page.scripts) {
    if (element.attributes.type?.toLowerCase().includes('ld+json')) read(parseBlock(source), element, undefined, 0);
  }
  return items;
}
