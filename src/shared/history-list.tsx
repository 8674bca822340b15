import { ArrowRight } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { HistoryEntry } from '#contract/entities';
import { formatInstant } from '#src/lib/format';
import { ItemList, TypedText } from '#src/ui/item-list';
import { Muted, Row, ScreenReaderText, Stack } from '#src/ui/layout';
import { Pagination } from '#src/ui/pagination';
import { color, space, text } from '#src/ui/theme';
import { historyWords } from './history-words';

const PAGE_SIZE = 25;

const Change = styled(TypedText)`
  ${text.detail}
  del {
    color: ${color.muted};
  }
  svg.lucide {
    margin: ${space(0, 1.5)};
    vertical-align: -3px;
    color: ${color.muted};
  }
`;

interface ItemProps {
  entry: HistoryEntry;
  formatTime?: (instant: string) => string;
  children?: ReactNode;
}

export function HistoryItem({ entry, formatTime = formatInstant, children }: ItemProps): ReactElement {
  const { deed, field, before, after } = historyWords(entry);
  const isReplaced = before !== undefined && Boolean(field ?? after);
  return (
    <li>
      <Stack $gap={0.5}>
        <Row $spread $gap={0}>
          <p>
            <strong>{entry.actor_name ?? 'Proviso'}</strong> {deed}
          </p>
          <Muted as="time" dateTime={entry.at}>
            {formatTime(entry.at)}
          </Muted>
        </Row>
        {(field ?? before ?? after) && (
          <Change>
            {field && `${field}${(before ?? after) ? ': ' : ''}`}
            {before && <del>{before}</del>}
            {isReplaced && <ArrowRight />}
            {isReplaced && <ScreenReaderText> changed to </ScreenReaderText>}
            {after ?? (isReplaced && 'empty')}
          </Change>
        )}
        {entry.reason && <Muted as={TypedText}>{entry.reason}</Muted>}
        {children}
      </Stack>
    </li>
  );
}

interface Props extends Pick<ItemProps, 'formatTime'> {
  history: HistoryEntry[];
}

/** Who changed what, from what, when and why. */
export function HistoryList({ history, formatTime }: Props): ReactElement {
  const [page, setPage] = useState(1);
  return (
    <Stack $gap={3}>
      <ItemList as="ol" aria-label="History">
        {history.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((entry, index) => (
          <HistoryItem key={index} entry={entry} formatTime={formatTime} />
        ))}
      </ItemList>
      {history.length > PAGE_SIZE && (
        <Pagination page={page} total={history.length} pageSize={PAGE_SIZE} onChange={setPage} />
      )}
    </Stack>
  );
}
