import { ChevronDown, ChevronUp, Search, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { countOf } from '#contract/rules/count-of';
import { IconButton } from '#src/ui/icon-button';
import { Muted } from '#src/ui/layout';
import { color, hairline, space, text } from '#src/ui/theme';
import type { Matches } from './use-matches';

const Bar = styled.nav`
  ${text.detail}
  display: flex;
  flex: none;
  align-items: center;
  gap: ${space(1.5)};
  padding: ${space(1, 4)};
  white-space: nowrap;
  background: ${color.accentWash};
  border-bottom: ${hairline};
  > strong {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
  }
`;

function standing({ pages, page, hasFailed }: Matches): string {
  if (!pages) return hasFailed ? 'Cannot be highlighted' : '';
  const at = pages.findIndex((each) => each.page === page);
  return `${at < 0 ? 'On' : `${at + 1} of`} ${countOf(pages.length, 'page')}`;
}

/** Steps through the pages of a document that match a search, going round at either end. */
export function MatchBar({ matches }: { matches: Matches }): ReactElement {
  const numbers = matches.pages?.map(({ page }) => page) ?? [];
  const previous = numbers.findLast((page) => page < matches.page) ?? numbers.at(-1);
  const next = numbers.find((page) => page > matches.page) ?? numbers[0];
  return (
    <Bar aria-label="Search matches">
      <Search />
      <strong>{matches.txt}</strong>
      <Muted aria-live="polite">{standing(matches)}</Muted>
      {previous && (
        <IconButton icon={ChevronUp} label="Previous matching page" onClick={() => matches.goTo(previous)} />
      )}
      {next && <IconButton icon={ChevronDown} label="Next matching page" onClick={() => matches.goTo(next)} />}
      <IconButton icon={X} label="Remove the highlights" onClick={matches.clear} />
    </Bar>
  );
}
