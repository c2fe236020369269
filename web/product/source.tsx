import { type ReactNode, useState } from 'react';
import { inWords } from '../../src/values/words.js';
import type { RecordFragment } from '../api/generated.js';
import { Correction } from '../review/corrections.js';
import { OutsideLink } from '../ui/crawled.js';
import { formatShare } from '../ui/format.js';
import { Table } from '../ui/section.js';
import { CorrectionDialog } from './correction-dialog.js';
import { labelOfField, valuesOf } from './records.js';

const METHODS = new Map([
  ['json-ld', 'Structured data (JSON-LD)'],
  ['microdata', 'Structured data (microdata)'],
  ['rdfa', 'Structured data (RDFa)'],
  ['open-graph', 'Tags for social media'],
  ['app-state', 'Data in the page’s scripts'],
  ['markup', 'The page’s text'],
  ['meta', 'The page’s summary'],
  ['title', 'The page’s title'],
  ['name', 'The product’s name'],
  ['list', 'Its row in the list'],
  ['template', 'The site’s usual layout'],
  ['llm', 'The language model'],
  ['correction', 'A person’s correction'],
]);

export function Source({ record }: { record: RecordFragment }): ReactNode {
  const { url, page, evidence } = record;
  const [correcting, setCorrecting] = useState<string>();
  const ownPage = record.isRow ? null : page;
  const values = valuesOf(record);
  return (
    <div className="stack tight">
      <div className="row spread">
        <OutsideLink url={url} />
        {ownPage && <button onClick={() => setCorrecting('name')}>Correct or add a value</button>}
      </div>
      {evidence.length > 0 && (
        <Table heads={['Value', 'As read', 'From', 'Confidence', '']}>
          {evidence.map(({ field, text, method, selector, confidence }, index) => {
            const correctable = field.replace(/^attributes\./, 'specs.');
            return (
              <tr key={index}>
                <th scope="row">{labelOfField(field)}</th>
                <td>{text}</td>
                <td>
                  {METHODS.get(method) ?? inWords(method)}
                  <small className="muted">
                    <code>{selector}</code>
                  </small>
                </td>
                <td>{formatShare(confidence)}</td>
                <td>
                  {ownPage && values.has(correctable) && (
                    <button
                      className="plain"
                      aria-label={`Edit ${labelOfField(field)}`}
                      onClick={() => setCorrecting(correctable)}
                    >
                      Edit
                    </button>
                  )}
                </td>
              </tr>
            );
          })}
        </Table>
      )}
      {ownPage?.corrections.map((correction) => (
        <Correction key={correction.id} correction={correction} />
      ))}
      {ownPage && correcting && (
        <CorrectionDialog
          pageId={ownPage.id}
          values={values}
          firstField={correcting}
          onClose={() => setCorrecting(undefined)}
        />
      )}
    </div>
  );
}
