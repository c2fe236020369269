import { lazy, type ReactNode, Suspense } from 'react';
import type { RecordFragment } from '../api/generated.js';
import { unitOf } from '../ui/format.js';
import { Section } from '../ui/section.js';
import { Loading } from '../ui/states.js';
import { offersIn, sellerOf } from './records.js';

const PriceChart = lazy(() => import('./price-chart.js'));

export interface PriceLine {
  seller: string;
  points: RecordFragment['priceHistory'];
  /** The last price holds until then. */
  until: string;
}

/** Prices in different currencies, or for different periods, never share an axis. */
export function PriceHistory({ records }: { records: RecordFragment[] }): ReactNode {
  const lines = offersIn(records).flatMap((record) =>
    [...Map.groupBy(record.priceHistory, ({ price }) => unitOf(price))].map(([unit, points]) => {
      const isCurrent = record.price && unitOf(record.price) === unit;
      return { unit, seller: sellerOf(record), points, until: isCurrent ? record.lastSeen : points.at(-1)!.seenAt };
    }),
  );
  return (
    <Section title="Price history">
      {lines.length === 0 && <p className="muted">No seller has shown a price.</p>}
      <Suspense fallback={<Loading />}>
        <div className="charts">
          {[...Map.groupBy(lines, ({ unit }) => unit)].map(([unit, own]) => (
            <PriceChart key={unit} lines={own} />
          ))}
        </div>
      </Suspense>
      {lines.length > 0 && lines.every(({ points }) => points.length === 1) && (
        <small className="muted">No price has changed yet. Each later crawl adds to this.</small>
      )}
    </Section>
  );
}
