import { type ChangeEvent, type ReactNode, useState } from 'react';
import { inWords } from '../../src/values/words.js';
import { type Availability, CorrectDocument, type PageKind } from '../api/generated.js';
import { useChange } from '../api/hooks.js';
import { request } from '../api/request.js';
import { FormDialog } from '../ui/form-dialog.js';
import { Failure } from '../ui/states.js';
import { labelOfField } from './records.js';

/** Its label is added to it. */
const NEW_SPECIFICATION = 'specs.';
const CHOICES = new Map<string, (Availability | PageKind | '')[]>([
  ['availability', ['', 'IN_STOCK', 'OUT_OF_STOCK', 'PRE_ORDER']],
  ['kind', ['PRODUCT', 'LISTING', 'OTHER']],
]);

function ValueBox({
  field,
  value,
  onChange,
}: {
  field: string;
  value: string;
  onChange: (value: string) => void;
}): ReactNode {
  const props = { value, onChange: ({ target }: ChangeEvent<{ value: string }>) => onChange(target.value) };
  const choices = CHOICES.get(field);
  if (!choices) return field === 'description' ? <textarea rows={6} {...props} /> : <input {...props} />;
  return (
    <select {...props}>
      {choices.map((choice) => (
        <option key={choice} value={choice}>
          {inWords(choice) || 'Not stated'}
        </option>
      ))}
    </select>
  );
}

interface Props {
  pageId: string;
  /** By field. */
  values: Map<string, string>;
  firstField: string;
  onClose: () => void;
}

export function CorrectionDialog({ pageId, values, firstField, onClose }: Props): ReactNode {
  const [field, setField] = useState(firstField);
  const [label, setLabel] = useState('');
  const [typed, setTyped] = useState<string>();
  const value = typed ?? values.get(field) ?? '';
  const isNew = field === NEW_SPECIFICATION;
  const correct = useChange(
    () => request(CorrectDocument, { pageId, field: isNew ? field + label : field, value }),
    'Corrected. It holds until you undo it.',
    { showsErrors: true },
  );
  return (
    <FormDialog
      title="Correct this page"
      action="Save"
      isBusy={correct.isPending}
      onSubmit={() => correct.mutate(undefined, { onSuccess: onClose })}
      onClose={onClose}
    >
      <label className="field">
        What is wrong
        <select
          value={field}
          onChange={({ target }) => {
            setField(target.value);
            setTyped(undefined);
          }}
        >
          {[...values.keys()].map((other) => (
            <option key={other} value={other}>
              {other === 'kind' ? 'Kind of page' : labelOfField(other)}
            </option>
          ))}
          <option value={NEW_SPECIFICATION}>An attribute is missing</option>
        </select>
      </label>
      {isNew && (
        <label className="field">
          Its label
          <input required placeholder="Weight" value={label} onChange={({ target }) => setLabel(target.value)} />
        </label>
      )}
      <label className="field">
        Right value
        <ValueBox field={field} value={value} onChange={setTyped} />
      </label>
      <small className="muted">Leave it empty if the page has no such value.</small>
      <Failure error={correct.error} />
    </FormDialog>
  );
}
