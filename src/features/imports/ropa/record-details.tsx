import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { PreviewRecord } from '#contract/ropa-imports';
import { ROPA_LABELS } from '#contract/rules/ropa-fields';
import { destinationName, TRANSFER_TOOLS } from '#contract/rules/transfers';
import { formatDate } from '#src/lib/format';
import { Button } from '#src/ui/button';
import { Dialog } from '#src/ui/dialog';
import { Row } from '#src/ui/layout';
import { color, media, space } from '#src/ui/theme';

const Fields = styled.dl`
  display: grid;
  grid-template-columns: 1fr 2fr;
  gap: ${space(2, 4)};
  margin: 0;
  dt {
    color: ${color.muted};
  }
  dd {
    margin: 0;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
  ${media.phone} {
    grid-template-columns: 1fr;
    gap: 0;
    dd + dt {
      margin-top: ${space(3)};
    }
  }
`;

function fieldsOf(record: PreviewRecord): [label: string, text: string | undefined][] {
  const { review_date, last_updated, linked_entities, transfers } = record;
  const texts = {
    ...record,
    review_date: review_date ? formatDate(review_date) : undefined,
    last_updated: last_updated && formatDate(last_updated),
    linked_entities: linked_entities?.join('\n'),
  };
  const routes = transfers?.map(
    ({ destination, tool = '' }) => `${destinationName(destination)}: ${TRANSFER_TOOLS[tool]}`,
  );
  const fields = Object.keys(ROPA_LABELS) as (keyof typeof ROPA_LABELS)[];
  return [
    ...fields.map((field): [string, string | undefined] => [ROPA_LABELS[field], texts[field]]),
    ['Transfers', routes?.join('\n')],
  ];
}

export function RecordDetails({ record }: { record: PreviewRecord }): ReactElement {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <Row>
      <Button $small aria-label={`All fields of ${record.name}`} onClick={() => setIsOpen(true)}>
        All fields
      </Button>
      {isOpen && (
        <Dialog wide title={record.name} onClose={() => setIsOpen(false)}>
          <Fields>
            {fieldsOf(record).flatMap(([label, text]) =>
              text ? [<dt key={label}>{label}</dt>, <dd key={`${label}:`}>{text}</dd>] : [],
            )}
          </Fields>
        </Dialog>
      )}
    </Row>
  );
}
