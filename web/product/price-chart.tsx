import {
  Chart,
  type ChartConfiguration,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
} from 'chart.js';
import { type ReactNode, useEffect, useRef } from 'react';
import { formatMoney, formatTime } from '../ui/format.js';
import type { PriceLine } from './price-history.js';

Chart.register(LineController, LineElement, PointElement, LinearScale, Legend, Tooltip);

const COLOURS = ['#0b6e6a', '#c2740a', '#5b5bd6', '#c0395a', '#2f7fc1', '#5d7a1f'];
const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const TIME_TICKS = 4;

function configure(lines: PriceLine[]): ChartConfiguration<'line'> {
  const money = (amount: number): string => formatMoney({ ...lines[0]!.points[0]!.price, amount });
  const datasets = lines.map(({ seller, points, until }, index) => {
    const data = points.map(({ seenAt, price }) => ({ x: Date.parse(seenAt), y: price.amount }));
    const colour = COLOURS[index % COLOURS.length];
    const last = { x: Date.parse(until), y: data.at(-1)!.y };
    return { label: seller, data: [...data, last], stepped: true, borderColor: colour, backgroundColor: colour };
  });
  const times = datasets.flatMap(({ data }) => data.map(({ x }) => x));
  const [first, last] = [Math.min(...times), Math.max(...times)];
  const margin = Math.max((last - first) / 20, TIME_TICKS * MINUTE);
  const tickStyle: Intl.DateTimeFormatOptions =
    last - first > TIME_TICKS * DAY
      ? { dateStyle: 'medium' }
      : { weekday: 'short', hour: 'numeric', minute: 'numeric' };
  return {
    type: 'line',
    data: { datasets },
    options: {
      animation: false,
      maintainAspectRatio: false,
      interaction: { mode: 'nearest', intersect: false },
      scales: {
        x: {
          type: 'linear',
          min: first - margin,
          max: last + margin,
          grid: { display: false },
          ticks: {
            count: TIME_TICKS,
            maxRotation: 0,
            callback: (time) => new Date(time).toLocaleString(undefined, tickStyle),
          },
        },
        y: { grace: '15%', ticks: { maxTicksLimit: 5, callback: (amount) => money(Number(amount)) } },
      },
      plugins: {
        legend: { align: 'start', labels: { usePointStyle: true, boxHeight: 7 } },
        tooltip: {
          callbacks: {
            title: ([point]) => formatTime(point?.parsed.x ?? 0),
            label: ({ dataset, parsed }) => `${dataset.label}: ${money(parsed.y ?? 0)}`,
          },
        },
      },
    },
  };
}

export default function PriceChart({ lines }: { lines: PriceLine[] }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const chart = new Chart(canvas.current!, configure(lines));
    return () => chart.destroy();
  }, [lines]);
  return (
    <figure className="panel">
      <div className="chart">
        <canvas ref={canvas} />
      </div>
      <figcaption className="unseen">
        {lines
          .flatMap(({ seller, points }) =>
            points.map(({ price, seenAt }) => `${seller}: ${formatMoney(price)} from ${formatTime(seenAt)}.`),
          )
          .join(' ')}
      </figcaption>
    </figure>
  );
}
