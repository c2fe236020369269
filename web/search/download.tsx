import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { type Ask, downloadProducts } from '../../src/export/download.js';
import { FORMATS, type Format } from '../../src/export/formats.js';
import { request } from '../api/request.js';
import { counted } from '../ui/format.js';
import { FormDialog } from '../ui/form-dialog.js';
import { Failure } from '../ui/states.js';
import { useSearchState } from './search-state.js';

/** Long enough for the browser to have begun to save it. */
const KEPT_MILLIS = 60_000;

function save(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MILLIS);
}

function DownloadDialog({ total, onClose }: { total: number; onClose: () => void }): ReactNode {
  const { criteria, sort } = useSearchState();
  const [format, setFormat] = useState<Format>('csv');
  const [read, setRead] = useState(0);
  const [cancelling] = useState(() => new AbortController());
  const ask: Ask = (query, variables) => request(query, variables, cancelling.signal);
  const download = useMutation({
    mutationFn: async () =>
      save(await downloadProducts(ask, { ...criteria, sort }, format, setRead), `products.${format}`),
  });
  const close = (): void => {
    cancelling.abort();
    onClose();
  };
  return (
    <FormDialog
      title={`Download ${counted(total, 'product')}`}
      action="Save"
      isBusy={download.isPending}
      onSubmit={() => download.mutate(undefined, { onSuccess: close })}
      onClose={close}
    >
      <label className="field">
        Format
        <select value={format} onChange={({ target }) => setFormat(target.value as Format)}>
          {Object.entries(FORMATS).map(([extension, { name }]) => (
            <option key={extension} value={extension}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <small className="muted">All results, with every seller’s offer. CSV opens in a spreadsheet.</small>
      {download.isPending && <progress aria-label="Products read" value={read} max={total} />}
      <Failure error={download.error} />
    </FormDialog>
  );
}

export function Download({ total }: { total: number }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button disabled={total === 0} onClick={() => setOpen(true)}>
        Download
      </button>
      {isOpen && <DownloadDialog total={total} onClose={() => setOpen(false)} />}
    </>
  );
}
