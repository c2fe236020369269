import type { ReactNode } from 'react';
import type { ProductFragment } from '../api/generated.js';
import { Section, Table } from '../ui/section.js';
import { sellerOf } from './records.js';

const idOf = ({ key, value }: { key: string; value: string }): string => `${key}=${value}`.toLowerCase();

export function Attributes({ product: { attributes, records } }: { product: ProductFragment }): ReactNode {
  const claims = records.flatMap((record) =>
    [record, ...record.variants].flatMap((part) =>
      part.attributes.map((attribute) => ({ id: idOf(attribute), seller: sellerOf(record) })),
    ),
  );
  const claimsOf = Map.groupBy(claims, ({ id }) => id);
  return (
    <Section title="Attributes">
      {attributes.length === 0 ? (
        <p className="muted">Its pages state none.</p>
      ) : (
        <Table heads={['Attribute', 'Value, and who states it']}>
          {attributes.map((attribute) => (
            <tr key={idOf(attribute)}>
              <th scope="row">{attribute.label}</th>
              <td>
                {attribute.value}
                <small className="muted">
                  {[...new Set(claimsOf.get(idOf(attribute))?.map(({ seller }) => seller))].join(', ')}
                </small>
              </td>
            </tr>
          ))}
        </Table>
      )}
    </Section>
  );
}
