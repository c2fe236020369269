import type { ReactNode } from 'react';
import { type CorrectionFragment, CorrectionsDocument, UndoCorrectionDocument } from '../api/generated.js';
import { useChange, usePages } from '../api/hooks.js';
import { request } from '../api/request.js';
import { labelOfField } from '../product/records.js';
import { OutsideLink } from '../ui/crawled.js';
import { formatTime } from '../ui/format.js';
import { Section } from '../ui/section.js';
import { Loaded, NextPage } from '../ui/states.js';

export function Correction({
  correction: { id, url, field, value, createdAt },
}: {
  correction: CorrectionFragment;
}): ReactNode {
  const undo = useChange(() => request(UndoCorrectionDocument, { id }), 'Undone.');
  return (
    <div className="correction panel">
      <div>
        <p className="clamped">
          {labelOfField(field)} corrected to <strong>{value ?? 'nothing'}</strong>
        </p>
        <small className="muted">
          <OutsideLink url={url} /> · {formatTime(createdAt)}
        </small>
      </div>
      <button disabled={undo.isPending} onClick={() => undo.mutate()}>
        Undo
      </button>
    </div>
  );
}

export function Corrections(): ReactNode {
  const corrections = usePages(CorrectionsDocument);
  return (
    <Section title="Corrections">
      <Loaded query={corrections}>
        {(nodes) =>
          nodes.length === 0 ? (
            <p className="muted">
              None yet. To correct a value, open its product, and then the source that it came from.
            </p>
          ) : (
            nodes.map((correction) => <Correction key={correction.id} correction={correction} />)
          )
        }
      </Loaded>
      <NextPage of={corrections} />
    </Section>
  );
}
