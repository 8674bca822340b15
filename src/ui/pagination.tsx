import type { ReactElement } from 'react';
import { Button } from './button';
import { Muted, Row } from './layout';
import { PageInput } from './page-input';

const MAX_BUTTONS = 3;

interface Props {
  /** From 1. */
  page: number;
  total: number;
  pageSize?: number;
  onChange: (page: number) => void;
}

export function Pagination({ page, total, pageSize = 10, onChange }: Props): ReactElement {
  const pageCount = Math.max(1, Math.ceil(total / pageSize));
  const first = Math.max(1, Math.min(page - 1, pageCount - MAX_BUTTONS + 1));
  const numbers = Array.from({ length: Math.min(MAX_BUTTONS, pageCount) }, (_, index) => first + index);

  return (
    <Row as="nav" aria-label="Pagination" $spread>
      <Muted>{`${Math.min((page - 1) * pageSize + 1, total)} - ${Math.min(page * pageSize, total)} of ${total}`}</Muted>
      {pageCount > MAX_BUTTONS && <PageInput page={page} pageCount={pageCount} onChange={onChange} />}
      {pageCount > 1 && (
        <Row $gap={1}>
          <Button $small disabled={page <= 1} onClick={() => onChange(page - 1)}>
            Previous
          </Button>
          {numbers.map((number) => (
            <Button
              key={number}
              $small
              $look={number === page ? 'primary' : 'quiet'}
              aria-label={`Page ${number}`}
              aria-current={number === page && 'page'}
              onClick={() => onChange(number)}
            >
              {number}
            </Button>
          ))}
          <Button $small disabled={page >= pageCount} onClick={() => onChange(page + 1)}>
            Next
          </Button>
        </Row>
      )}
    </Row>
  );
}
