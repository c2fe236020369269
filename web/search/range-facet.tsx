import * as Slider from '@radix-ui/react-slider';
import { type ReactNode, useState } from 'react';
import type { FacetFragment } from '../api/generated.js';
import { counted, formatNumber } from '../ui/format.js';
import { type Bounds, useSearchState } from './search-state.js';

type Range = NonNullable<FacetFragment['range']>;

/** The slider moves by a power of ten that gives it at least so many stops. */
const FEWEST_STOPS = 20;

function stepOf({ min, max, unit }: Range): number {
  const step = 10 ** Math.floor(Math.log10((max - min) / FEWEST_STOPS));
  const isCount = !unit && Number.isInteger(min) && Number.isInteger(max);
  return isCount ? Math.max(step, 1) : step;
}

function Histogram({ range: { buckets }, low, high }: { range: Range; low: number; high: number }): ReactNode {
  const tallest = Math.max(...buckets.map(({ count }) => count));
  return (
    <div className="histogram" aria-hidden>
      {buckets.map(({ min, max, count }) => (
        <div
          key={min}
          className={max >= low && min <= high ? 'within' : undefined}
          title={`${formatNumber(min)} to ${formatNumber(max)}: ${counted(count, 'product')}`}
          style={{ height: count && `max(3px, ${(100 * count) / tallest}%)` }}
        />
      ))}
    </div>
  );
}

export function RangeFacet({ facet: { key, label }, range }: { facet: FacetFragment; range: Range }): ReactNode {
  const { filterOn, setBounds } = useSearchState();
  const [dragged, setDragged] = useState<number[]>();
  const [typed, setTyped] = useState<{ min?: string; max?: string }>({});
  const filter = filterOn(key);
  const change = (bounds: Bounds): void => setBounds(key, { unit: range.unit ?? undefined, ...filter, ...bounds });

  const step = stepOf(range);
  const tidy = (number: number): number => Number(number.toPrecision(12));
  const [start, end] = [tidy(Math.floor(range.min / step) * step), tidy(Math.ceil(range.max / step) * step)];
  const [low = start, high = end] = dragged ?? [filter?.min, filter?.max];
  const boundsOf = ([from = start, to = end]: number[]): Bounds => ({
    min: from > start ? from : undefined,
    max: to < end ? to : undefined,
  });
  const shown = dragged ? boundsOf(dragged) : filter;

  function box(side: 'min' | 'max', name: string): ReactNode {
    const commit = (): void => {
      const text = typed[side];
      if (text !== undefined) change({ [side]: text === '' ? undefined : Number(text) });
      setTyped({});
    };
    return (
      <input
        type="number"
        step="any"
        aria-label={`${label} ${name}`}
        placeholder={String(tidy(range[side]))}
        value={typed[side] ?? shown?.[side] ?? ''}
        onChange={({ target }) => setTyped({ [side]: target.value })}
        onKeyDown={(event) => event.key === 'Enter' && commit()}
        onBlur={commit}
      />
    );
  }

  return (
    <>
      <Histogram range={range} low={low} high={high} />
      <Slider.Root
        className="slider"
        min={start}
        max={end}
        step={step}
        value={[low, high].map((value) => Math.min(Math.max(value, start), end))}
        onValueChange={setDragged}
        onValueCommit={(values) => change(boundsOf(values))}
        onPointerUp={() => setDragged(undefined)}
        onKeyUp={() => setDragged(undefined)}
      >
        <Slider.Track className="track">
          <Slider.Range className="chosen" />
        </Slider.Track>
        <Slider.Thumb className="thumb" aria-label={`Lowest ${label.toLowerCase()}`} />
        <Slider.Thumb className="thumb" aria-label={`Highest ${label.toLowerCase()}`} />
      </Slider.Root>
      <div className="bounds">
        {box('min', 'from')} – {box('max', 'up to')}
      </div>
    </>
  );
}
