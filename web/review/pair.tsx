import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { KeepApartDocument, type MatchFragment, MergeDocument, type SideFragment } from '../api/generated.js';
import { useChange } from '../api/hooks.js';
import { request } from '../api/request.js';
import { Picture } from '../ui/crawled.js';
import { formatMoney, formatShare } from '../ui/format.js';
import { productPath } from '../ui/paths.js';
import { Empty } from '../ui/states.js';

const listed = (values: (string | null)[]): string => [...new Set(values.filter(Boolean))].join(', ');

/** By label. */
function factsOf({ companies, price, brand, records, attributes, description }: SideFragment): Map<string, string> {
  return new Map([
    ['Sellers', listed(companies.map(({ name }) => name))],
    ['Price', price ? formatMoney(price) : ''],
    ['Brand', brand ?? ''],
    ['GTIN', listed(records.map(({ gtin }) => gtin))],
    ['MPN', listed(records.map(({ mpn }) => mpn))],
    ...[...Map.groupBy(attributes, ({ label }) => label)].map(
      ([label, own]) => [label, listed(own.map(({ value }) => value))] as const,
    ),
    ['Description', description ?? ''],
  ]);
}

function SideBySide({ a, b }: Pick<MatchFragment, 'a' | 'b'>): ReactNode {
  const [left, right] = [factsOf(a), factsOf(b)];
  const labels = [...new Set([...left.keys(), ...right.keys()])].filter((label) => left.get(label) || right.get(label));
  return (
    <table className="sides">
      <thead>
        <tr>
          <th>
            <span className="unseen">Product</span>
          </th>
          {[a, b].map((product) => (
            <th key={product.id}>
              <Picture of={product} />
              <Link to={productPath(product.id)}>{product.name}</Link>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {labels.map((label) => {
          const [own, other] = [left.get(label), right.get(label)];
          const differs = own && other && own !== other && !['Sellers', 'Description'].includes(label);
          return (
            <tr key={label}>
              <th scope="row">{label}</th>
              {[own, other].map((text, side) => (
                <td key={side}>{differs ? <mark>{text}</mark> : <p className="clamped">{text || '–'}</p>}</td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

export function Pair({ match: { a, b, score, reasons } }: { match: MatchFragment }): ReactNode {
  const merge = useChange(
    () => request(MergeDocument, { ids: [a.id, b.id] }),
    'Merged. You can split it again on its page.',
  );
  const keepApart = useChange(() => request(KeepApartDocument, { a: a.id, b: b.id }), 'Kept apart.');
  const isBusy = merge.isPending || keepApart.isPending;
  if (a.id === b.id) {
    return (
      <Empty title="They are one product">
        <Link to={productPath(a.id)}>{a.name}</Link>
      </Empty>
    );
  }
  return (
    <article className="panel stack tight" aria-label={`${a.name} and ${b.name}`}>
      <SideBySide a={a} b={b} />
      <h2>{formatShare(score)} likely to be the same</h2>
      <ul className="reasons">
        {reasons.map((reason) => (
          <li key={reason}>{reason}</li>
        ))}
      </ul>
      <div className="row end">
        <button disabled={isBusy} onClick={() => keepApart.mutate()}>
          Keep apart
        </button>
        <button className="primary" disabled={isBusy} onClick={() => merge.mutate()}>
          Merge
        </button>
      </div>
    </article>
  );
}
