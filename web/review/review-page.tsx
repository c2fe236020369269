import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { CloseCallsDocument, CompareDocument } from '../api/generated.js';
import { useAnswer } from '../api/hooks.js';
import { Empty, Loaded } from '../ui/states.js';
import { useTitle } from '../ui/use-title.js';
import { Corrections } from './corrections.js';
import { Pair } from './pair.js';

export function ReviewPage(): ReactNode {
  const answer = useAnswer(CloseCallsDocument, {});
  useTitle('Review');
  return (
    <div className="narrow stack">
      <h1>Close calls</h1>
      <p className="muted">
        Sluice cannot tell whether these are the same product. What you decide outlasts every crawl.
      </p>
      <Loaded query={answer}>
        {({ mergeCandidates }) =>
          mergeCandidates.length === 0 ? (
            <Empty title="Nothing to decide">
              <p>To merge or split other products, open one of them.</p>
            </Empty>
          ) : (
            mergeCandidates.map((match) => <Pair key={match.a.id + match.b.id} match={match} />)
          )
        }
      </Loaded>
      <Corrections />
    </div>
  );
}

export function ComparePage(): ReactNode {
  const { a = '', b = '' } = useParams();
  const answer = useAnswer(CompareDocument, { a, b });
  useTitle('Compare');
  return (
    <div className="narrow stack">
      <h1>Are they the same?</h1>
      <Loaded query={answer}>{({ compareProducts }) => <Pair match={compareProducts} />}</Loaded>
    </div>
  );
}
