import { type ReactNode, useState } from 'react';
import { isSkip } from '../../src/crawl/problem-codes.js';
import { type CrawlFragment, ProblemsDocument } from '../api/generated.js';
import { useAnswer } from '../api/hooks.js';
import { OutsideLink } from '../ui/crawled.js';
import { formatNumber } from '../ui/format.js';
import { Loaded } from '../ui/states.js';
import { titleOfProblem } from './problem-titles.js';

const AT_FIRST = 10;
/** The API's limit. */
const AT_MOST = 1000;

interface Kind {
  id: string;
  code: string;
  count: number;
}

function Addresses({ id, code, count }: Kind): ReactNode {
  const [first, setFirst] = useState(AT_FIRST);
  const answer = useAnswer(ProblemsDocument, { id, code, first });
  return (
    <Loaded query={answer}>
      {({ crawl }) => (
        <div className="addresses">
          {[...Map.groupBy(crawl?.problems ?? [], ({ message }) => message)].map(([message, problems]) => (
            <div key={message}>
              <p>{message}</p>
              <ul>
                {problems.map(({ url }) => (
                  <li key={url}>
                    <OutsideLink url={url} />
                  </li>
                ))}
              </ul>
            </div>
          ))}
          {count > first && first < AT_MOST && (
            <button className="plain" onClick={() => setFirst(AT_MOST)}>
              Show {count > AT_MOST ? `the first ${formatNumber(AT_MOST)}` : 'all'}
            </button>
          )}
        </div>
      )}
    </Loaded>
  );
}

function ProblemKind(kind: Kind): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {isSkip(kind.code) && 'Skipped: '}
        {titleOfProblem(kind.code)} <span className="badge">{formatNumber(kind.count)}</span>
      </summary>
      {isOpen && <Addresses {...kind} />}
    </details>
  );
}

/** Faults come before what was skipped on purpose. */
export function Problems({ crawl: { id, stats } }: { crawl: CrawlFragment }): ReactNode {
  return stats.problemCodes
    .toSorted((a, b) => Number(isSkip(a.code)) - Number(isSkip(b.code)))
    .map((kind) => <ProblemKind key={kind.code} id={id} {...kind} />);
}
