import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempDisposableSync, readdirSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { z } from 'zod';
import { UsageError } from '../src/errors.js';
import type { Page } from '../src/page/model.js';
import { parsePage } from '../src/page/parse-page.js';
import type { PageKind } from '../src/sieve/types.js';
import { siteOf } from '../src/values/url.js';

const kind = z.enum(['product', 'listing', 'other']);
const label = z.looseObject({ kind: z.union([kind, z.array(kind).min(1)]) });
const pageLabel = label.extend({ id: z.string(), url: z.url() });
const siteLabels = z.object({ origin: z.url(), pages: z.array(label.extend({ path: z.string() })) });

export interface LabelledPage {
  /** The name of the labelled folder. */
  set: string;
  id: string;
  /** Cross-validation keeps a site's pages together, across sets too. */
  site: string;
  /** Whether the set holds the whole of this site. */
  wholeSite: boolean;
  /** Any of these is right. */
  kinds: PageKind[];
  /** Everything that the label says. */
  gold: Record<string, unknown>;
  page: Page;
}

function parseLabels<T>(schema: z.ZodType<T>, json: string, place: string): T {
  try {
    return schema.parse(JSON.parse(json));
  } catch (error) {
    throw new UsageError(`${place}: ${error instanceof z.ZodError ? z.prettifyError(error) : 'not JSON'}`);
  }
}

function* readPages(folder: string): Generator<LabelledPage> {
  const file = join(folder, 'gold.jsonl');
  for (const [index, line] of readFileSync(file, 'utf8').split('\n').entries()) {
    if (line.trim() === '') continue;
    const gold = parseLabels(pageLabel, line, `${file}, line ${index + 1}`);
    const { id, url } = gold;
    const page = parsePage({ html: gunzipSync(readFileSync(join(folder, 'pages', `${id}.html.gz`))), url });
    yield { set: basename(folder), id, site: siteOf(url), wholeSite: false, kinds: [gold.kind].flat(), gold, page };
  }
}

function* readSite(folder: string, set: string): Generator<LabelledPage> {
  const file = join(folder, 'site.json');
  const { origin, pages } = parseLabels(siteLabels, readFileSync(file, 'utf8'), file);
  const site = siteOf(origin);
  using root = mkdtempDisposableSync(join(tmpdir(), 'sluice-site-'));
  execFileSync('tar', ['-xf', join(folder, 'www.tar.xz'), '-C', root.path]);
  for (const gold of pages) {
    if (gold.redirectTo || gold.unreachable) continue;
    const url = origin + encodeURI(gold.path).replaceAll('?', '%3F');
    const page = parsePage({ html: readFileSync(join(root.path, gold.path)), url });
    yield { set, id: site + gold.path, site, wholeSite: true, kinds: [gold.kind].flat(), gold, page };
  }
}

/** Reads a folder of pages (gold.jsonl and pages/ID.html.gz), a site (site.json and www.tar.xz), or a folder of sites. */
export function* labelledPages(folder: string): Generator<LabelledPage> {
  if (!existsSync(folder)) throw new UsageError(`There is no folder ${folder}.`);
  if (existsSync(join(folder, 'gold.jsonl'))) return yield* readPages(folder);
  const inside = readdirSync(folder).map((name) => join(folder, name));
  const sites = [folder, ...inside.sort()].filter((path) => existsSync(join(path, 'site.json')));
  if (sites.length === 0) throw new UsageError(`${folder} holds neither a gold.jsonl nor a site.json.`);
  for (const site of sites) yield* readSite(site, basename(folder));
}
