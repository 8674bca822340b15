import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Button } from './button';
import { Select } from './controls';
import { Muted, Row } from './layout';
import { PageInput } from './page-input';
import { space, text } from './theme';

const MAX_BUTTONS = 3;
const PAGE_SIZES = [15, 50, 100, 500];

const SizeSelect = styled(Select)`
  ${text.detail}
  width: auto;
  height: ${space(7)};
  min-height: 0;
  padding-block: 0;
`;

interface Props {
  /** From 1. */
  page: number;
  total: number;
  /** For a second one on a page. */
  label?: string;
  pageSize?: number;
  onChange: (page: number) => void;
  onPageSizeChange?: (pageSize: number) => void;
}

export function Pagination({
  page,
  total,
  label = 'Pagination',
  pageSize = 10,
  onChange,
  onPageSizeChange,
}: Props): ReactElement {
  const pageCount = Math.max(1, Math.ceil(total / pageSize));
  const first = Math.max(1, Math.min(page - 1, pageCount - MAX_BUTTONS + 1));
  const numbers = Array.from({ length: Math.min(MAX_BUTTONS, pageCount) }, (_, index) => first + index);

  return (
    <Row as="nav" aria-label={label} $spread>
      <Row $gap={3}>
        {' '}
        <Muted>{`${Math.min((page - 1) * pageSize + 1, total)} - ${Math.min(page * pageSize, total)} of ${total}`}</Muted>
        {onPageSizeChange && total > Math.min(pageSize, ...PAGE_SIZES) && (
          <SizeSelect
            aria-label="Rows on a page"
            value={pageSize}
            onChange={({ target }) => onPageSizeChange(Number(target.value))}
          >
            {[...new Set([pageSize, ...PAGE_SIZES])]
              .toSorted((a, b) => a - b)
              .map((size) => (
                <option key={size} value={size}>
                  {size} a page
                </option>
              ))}
          </SizeSelect>
        )}
      </Row>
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
