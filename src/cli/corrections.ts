import { existsSync } from 'node:fs';
import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { goldLineOf } from '../corrections/labels.js';
import type { Correction } from '../corrections/types.js';
import { withDatabase } from '../database/with-database.js';
import { messageOf, SluiceError, UsageError } from '../errors.js';
import { listCorrections, pageCopy } from '../graph/corrections.js';
import type { Graph } from '../graph/graph.js';
import { log } from '../log.js';
import type { Settings } from '../settings.js';

async function makeEmptyFolder(folder: string): Promise<void> {
  const names = await (existsSync(folder) ? readdir(folder) : mkdir(folder, { recursive: true }).then(() => [])).catch(
    (error: unknown) => {
      throw new SluiceError('UNWRITABLE', `${folder} cannot be used as a folder: ${messageOf(error)}`);
    },
  );
  if (names.length > 0) throw new UsageError(`${folder} is not empty. Name a new folder, so that no label is lost.`);
}

export async function writeLabelledPages(graph: Graph, folder: string): Promise<{ pages: number; skipped: number }> {
  const corrections = await listCorrections(graph.read, { skip: 0, limit: Number.MAX_SAFE_INTEGER });
  const byPage = Map.groupBy(corrections, ({ pageId }) => pageId);
  const lines: string[] = [];
  await mkdir(join(folder, 'pages'), { recursive: true });
  for (const [pageId, own] of byPage) {
    const copy = await pageCopy(graph.read, pageId);
    if (!copy) {
      log(`${own[0]?.url} is left out: no crawl has read it since it was corrected.`, 'warn');
      continue;
    }
    await writeFile(join(folder, 'pages', `${pageId}.html.gz`), copy);
    lines.push(`${JSON.stringify(goldLineOf(own as [Correction]))}\n`);
  }
  await writeFile(join(folder, 'gold.jsonl'), lines.join(''));
  return { pages: lines.length, skipped: byPage.size - lines.length };
}

export async function exportCorrections(folder: string, settings: Settings): Promise<void> {
  await makeEmptyFolder(folder);
  await withDatabase(settings, async (graph) => console.log(JSON.stringify(await writeLabelledPages(graph, folder))));
}
