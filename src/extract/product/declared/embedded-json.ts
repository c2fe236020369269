const OBJECT_START = /\{\s{0,80}"/g;
const BRACE_OR_QUOTE = /[{}"]/g;

function endOfString(source: string, start: number): number {
  let at = start + 1;
  while (at < source.length && source[at] !== '"') at += source[at] === '\\' ? 2 : 1;
  return at + 1;
}

function endOfObject(source: string, start: number): number {
  let depth = 0;
  BRACE_OR_QUOTE.lastIndex = start;
  for (let mark = BRACE_OR_QUOTE.exec(source); mark; mark = BRACE_OR_QUOTE.exec(source)) {
    if (mark[0] === '"') BRACE_OR_QUOTE.lastIndex = endOfString(source, mark.index);
    else if (mark[0] === '{') depth += 1;
    else if (--depth === 0) return mark.index + 1;
  }
  return source.length;
}

function parseOrSkip(json: string): unknown[] {
  try {
    return [JSON.parse(json)];
  } catch {
    return [];
  }
}

/** The JSON objects that a script spells out, as in `window.state = {…};`. Nothing is run. */
export function jsonObjectsIn(source: string): unknown[] {
  const whole = /^\s*[[{]/.test(source) ? parseOrSkip(source) : [];
  if (whole.length > 0) return whole;
  const objects: unknown[] = [];
  OBJECT_START.lastIndex = 0;
  for (let start = OBJECT_START.exec(source); start; start = OBJECT_START.exec(source)) {
    const end = endOfObject(source, start.index);
    objects.push(...parseOrSkip(source.slice(start.index, end)));
    OBJECT_START.lastIndex = end;
  }
  return objects;
}
