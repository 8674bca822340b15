import { Archive, ClipboardType, History, Scissors } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';
import type { SearchResult } from '#contract/search';
import { Badge } from '#src/ui/badge';
import { Muted, Row } from '#src/ui/layout';
import { color, radius, space } from '#src/ui/theme';
import { resultAddress } from './addresses';

const dates = new Intl.DateTimeFormat('en-US', { month: 'short', day: '2-digit', year: 'numeric' });

const Snippet = styled.p`
  line-height: ${space(5.5)};
  mark {
    padding: 1px 0;
    font-weight: 550;
    color: inherit;
    background: ${color.highlight};
    border-radius: ${radius.small};
    box-shadow: 0 0 0 1px ${color.highlight};
  }
`;

const Facts = styled(Muted)`
  > span + span {
    display: inline-block;
  }
  > span:not(:last-child)::after {
    content: '·' / '';
    margin: ${space(0, 1.5)};
  }
`;

/** Takes only the text and the marks from a snippet, so that no other markup could reach the page. */
function marked(snippet: string): ReactNode {
  const { childNodes } = new DOMParser().parseFromString(`<body>${snippet}`, 'text/html').body;
  return [...childNodes].map(({ nodeName, textContent }, index) =>
    nodeName === 'MARK' ? <mark key={index}>{textContent}</mark> : textContent,
  );
}

export function ResultItem({ result, txt }: { result: SearchResult; txt: string }): ReactElement {
  const cautions = [
    { applies: result.is_archived, Icon: Archive, words: 'Archived' },
    { applies: !result.is_active_dpa, Icon: History, words: 'Not the active version' },
    { applies: result.is_pasted_text, Icon: ClipboardType, words: 'Pasted text' },
    { applies: result.is_outside_range, Icon: Scissors, words: 'Outside the analysed pages' },
  ].filter(({ applies }) => applies);
  return (
    <li>
      <Row>
        <h3>
          <Link to={resultAddress(result, txt)}>{result.dpa_name}</Link>
        </h3>
        {cautions.map(({ Icon, words }) => (
          <Badge key={words} $tone="neutral">
            <Icon /> {words}
          </Badge>
        ))}
      </Row>
      <Snippet>{marked(result.snippet)}</Snippet>
      <Facts>
        <span>{result.entity_name}</span>
        <span>Page {result.page_no}</span>
        <span>Created {dates.format(new Date(result.date_added))}</span>
      </Facts>
    </li>
  );
}
