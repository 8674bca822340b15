import { memo, useMemo, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { DocumentText, Page, Passage, Span } from '#contract/document';
import { Muted } from '#src/ui/layout';
import { color, hairline, space, text as type } from '#src/ui/theme';
import { Sheet } from './sheet';
import { NO_MARKS, overlaps, splitByMarks } from './spans';

const DEEPEST_INDENT = 4;

const Paper = styled(Sheet)`
  padding: clamp(${space(5)}, 7%, ${space(14)});
  padding-bottom: ${space(5)};
  line-height: ${space(6)};
  [data-kind] {
    margin-bottom: ${space(2.5)};
  }
  [data-kind='heading'] {
    ${type.heading}
    &:not(:first-child) {
      margin-top: ${space(6)};
    }
  }
  [data-kind='row'] {
    ${type.detail}
    display: flex;
    margin: -1px 0 0;
    border: ${hairline};
    > div {
      flex: 1;
      min-width: 0;
      padding: ${space(1.5, 2)};
    }
    > div + div {
      border-left: ${hairline};
    }
    + :not([data-kind='row']) {
      margin-top: ${space(4)};
    }
  }
  mark {
    padding: 2px 0;
    color: inherit;
    background: ${color.highlight};
  }
  > :last-child {
    margin-top: ${space(6)};
    text-align: center;
  }
`;

function runs(text: string, span: Span, marks: Span[]): ReactNode {
  return splitByMarks(span, marks).map(({ start, end, isMarked }) => {
    const Run = isMarked ? 'mark' : 'span';
    return (
      <Run key={start} data-start={start}>
        {text.slice(start, end)}
      </Run>
    );
  });
}

function cellsOf(text: string, { start, end }: Span): Span[] {
  let next = start;
  return text
    .slice(start, end)
    .split('\t')
    .map((cell) => {
      const span = { start: next, end: next + cell.length };
      next = span.end + 1;
      return span;
    });
}

const TextPage = memo(function TextPage({
  text,
  page,
  passages,
  marks,
}: {
  text: string;
  page: Page;
  passages: Passage[];
  marks: Span[];
}): ReactElement {
  return (
    <Paper data-page={page.number}>
      {passages.map((passage) => (
        <div
          key={passage.start}
          data-kind={passage.kind}
          style={
            passage.kind === 'item' ? { marginLeft: space(4 * Math.min(passage.level, DEEPEST_INDENT)) } : undefined
          }
        >
          {passage.kind === 'row'
            ? cellsOf(text, passage).map((cell) => <div key={cell.start}>{runs(text, cell, marks)}</div>)
            : runs(text, passage, marks)}
        </div>
      ))}
      <Muted>Page {page.number}</Muted>
    </Paper>
  );
});

function passagesByPage({ pages, passages }: DocumentText): Passage[][] {
  let next = 0;
  return pages.map((page) => {
    const first = next;
    while ((passages[next]?.start ?? Infinity) < page.end) next += 1;
    return passages.slice(first, next);
  });
}

/** Any format but PDF is shown as the text that was read, never as the markup that was uploaded. */
export function TextPages({ document, marks }: { document: DocumentText; marks: Span[] }): ReactNode {
  const passages = useMemo(() => passagesByPage(document), [document]);
  return document.pages.map((page, index) => (
    <TextPage
      key={page.number}
      text={document.text}
      page={page}
      passages={passages[index] ?? []}
      marks={marks.some((mark) => overlaps(mark, page)) ? marks : NO_MARKS}
    />
  ));
}
