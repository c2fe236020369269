/** How sites mark a translation in its address. Codes that are more often a brand or a category are left out: `lg`, `tv`. */
const MARKS = `ar at au be bg br ca ch cn cs cz da de dk ee el en es et fa fi fr gb gr he hi hr hu it ja jp ko kr lt lv
  mx nb nl nn no pl pt ro ru se sk sl sr sv th tr tw ua uk us vi zh`.split(/\s+/);
const FIRST_SEGMENT_MARK = new RegExp(`^/(${MARKS.join('|')})(?:[-_](?:[a-z]{2}|hans|hant))?(?=/)`, 'i');
/** A later segment, or an ending. */
const LATER_MARK = /\/([a-z]{2})(?:[-_][a-z]{2})?(?=\/)|[-_.]([a-z]{2})(?=\.[a-z]{3,4}$|\/?$)/gi;
const MARK_PARAMETERS = ['lang', 'language', 'locale', 'hl'];

/** What is left of an address without its language: `/de/pump`, `/pump_de` and `/pump?lang=de` are `/pump`. */
export function withoutLanguage(address: string, declared: string | undefined): string {
  const url = new URL(address);
  url.pathname = url.pathname
    .replace(FIRST_SEGMENT_MARK, '')
    // These may as well name a model, as in `/phone-se`, so the page must declare that language.
    .replace(LATER_MARK, (found, segment?: string, ending?: string) =>
      (segment ?? ending)?.toLowerCase() === declared?.slice(0, 2) ? '' : found,
    );
  for (const name of MARK_PARAMETERS) url.searchParams.delete(name);
  return url.href;
}

/** The address speaks first, because some templates declare one language on every page. */
export function languageOf({ url, language }: { url?: string; language?: string }): string | undefined {
  const mark = url && FIRST_SEGMENT_MARK.exec(new URL(url).pathname)?.[1];
  return (mark ?? language)?.slice(0, 2).toLowerCase();
}
