import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { inWords } from '../../src/values/words.js';
import type { ProductFragment, RecordFragment } from '../api/generated.js';
import { OutsideLink } from '../ui/crawled.js';
import { formatMoney, formatTime } from '../ui/format.js';
import { searchPath } from '../ui/paths.js';
import { Price } from '../ui/product-card.js';
import { Section, Table } from '../ui/section.js';
import { offersIn, sellerOf } from './records.js';

/** Current offers first, and within a currency the cheapest. */
function inOrder(a: RecordFragment, b: RecordFragment): number {
  return (
    Number(a.goneAt !== null) - Number(b.goneAt !== null) ||
    Number(!a.price) - Number(!b.price) ||
    (a.price?.currency ?? '').localeCompare(b.price?.currency ?? '') ||
    (a.price?.amount ?? 0) - (b.price?.amount ?? 0)
  );
}

function Stock({ record: { goneAt, availability } }: { record: RecordFragment }): ReactNode {
  if (goneAt) return <span className="badge bad">No longer listed</span>;
  return (
    availability && (
      <span className={availability === 'IN_STOCK' ? 'badge good' : 'badge'}>{inWords(availability)}</span>
    )
  );
}

export function Sellers({ product: { records, manufacturer } }: { product: ProductFragment }): ReactNode {
  return (
    <Section title="Sellers">
      <Table heads={['Seller', 'Price', 'Stock', 'Page']}>
        {offersIn(records)
          .toSorted(inOrder)
          .map((record) => {
            const { id, company, price, regularPrice, variants, url, lastSeen } = record;
            const names = variants.map(({ name, price }) =>
              [name, price && formatMoney(price)].filter(Boolean).join(' '),
            );
            return (
              <tr key={id}>
                <th scope="row">
                  {company ? <Link to={searchPath('company', company.id)}>{company.name}</Link> : sellerOf(record)}{' '}
                  {company && company.id === manufacturer?.id && <span className="badge">Maker</span>}
                  <small className="muted">Seen {formatTime(lastSeen)}</small>
                </th>
                <td>
                  <Price of={price} /> {regularPrice && <del className="muted">{formatMoney(regularPrice)}</del>}
                  <small className="muted">{names.filter(Boolean).join(' · ')}</small>
                </td>
                <td>
                  <Stock record={record} />
                </td>
                <td className="whole">{url && <OutsideLink url={url}>Visit ↗</OutsideLink>}</td>
              </tr>
            );
          })}
      </Table>
    </Section>
  );
}
