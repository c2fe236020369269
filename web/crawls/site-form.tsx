import { type ReactNode, useState } from 'react';
import { StartCrawlDocument } from '../api/generated.js';
import { useChange } from '../api/hooks.js';
import { request } from '../api/request.js';
import { counted } from '../ui/format.js';
import { Failure } from '../ui/states.js';
import { pastedSites } from './pasted-sites.js';

export function SiteForm(): ReactNode {
  const [text, setText] = useState('');
  const [maxPages, setMaxPages] = useState('');
  const start = useChange(
    async () => {
      const urls = pastedSites(text);
      for (const [index, url] of urls.entries()) {
        await request(StartCrawlDocument, { input: { url, maxPages: maxPages ? Number(maxPages) : undefined } });
        // After a failure, the box holds just the sites that are still to be started.
        setText(urls.slice(index + 1).join('\n'));
      }
      return urls.length;
    },
    (count) => `Started ${counted(count, 'crawl')}.`,
    { showsErrors: true },
  );
  return (
    <form
      className="panel stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (!start.isPending) start.mutate();
      }}
    >
      <label className="field">
        Sites to crawl
        <textarea
          required
          rows={3}
          spellCheck={false}
          placeholder={'shop.example\nOne on each line, or a column from a spreadsheet'}
          readOnly={start.isPending}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </label>
      <Failure error={start.error} />
      <div className="row spread">
        <label className="row muted">
          Most pages a site
          <input
            type="number"
            min={1}
            placeholder="10000"
            value={maxPages}
            onChange={({ target }) => setMaxPages(target.value)}
          />
        </label>
        <button className="primary" aria-disabled={start.isPending}>
          Start crawling
        </button>
      </div>
    </form>
  );
}
