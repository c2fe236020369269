import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { type ProductFragment, SplitDocument } from '../api/generated.js';
import { useChange } from '../api/hooks.js';
import { request } from '../api/request.js';
import { productPath } from '../ui/paths.js';
import { Section } from '../ui/section.js';
import { sellerOf } from './records.js';
import { Source } from './source.js';

/** Each record with its evidence, and a way to split off those that are about another product. */
export function Sources({ product: { id, records } }: { product: ProductFragment }): ReactNode {
  const [ticked, setTicked] = useState<string[]>([]);
  const recordIds = ticked.filter((other) => records.some((record) => record.id === other));
  const split = useChange(() => request(SplitDocument, { id, recordIds }), 'Split. Later crawls keep them apart.');
  const newProduct = split.data?.splitProduct.at(-1);
  const canSplit = records.length > 1;
  return (
    <Section title="Where each value came from">
      {records.map((record) => {
        const origin = record.isRow ? 'Row of a list' : record.page ? 'Product page' : 'Imported';
        const isTicked = recordIds.includes(record.id);
        return (
          <div key={record.id} className="record panel">
            {canSplit && (
              <input
                type="checkbox"
                aria-label={`Select: ${sellerOf(record)}, ${origin}`}
                checked={isTicked}
                onChange={() =>
                  setTicked(isTicked ? recordIds.filter((other) => other !== record.id) : [...recordIds, record.id])
                }
              />
            )}
            <details>
              <summary>
                <strong>{sellerOf(record)}</strong> <span className="badge">{origin}</span>{' '}
                <span className="muted">{record.name}</span>
              </summary>
              <Source record={record} />
            </details>
          </div>
        );
      })}
      <div className="row">
        {canSplit && (
          <>
            <button
              disabled={split.isPending || [0, records.length].includes(recordIds.length)}
              onClick={() => split.mutate()}
            >
              Split off
            </button>
            <small className="muted">Tick every page and row that is about another product.</small>
          </>
        )}
        {newProduct && <Link to={productPath(newProduct.id)}>Open the product that was split off</Link>}
      </div>
    </Section>
  );
}
