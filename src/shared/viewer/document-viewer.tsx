import { useMutation } from '@tanstack/react-query';
import { ArrowLeft, Download, ZoomIn, ZoomOut } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Span } from '#contract/document';
import { call } from '#src/lib/api';
import { download } from '#src/lib/download';
import { useRead } from '#src/lib/queries';
import { Button } from '#src/ui/button';
import { Muted, Stack } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { Notice } from '#src/ui/notice';
import { PageInput } from '#src/ui/page-input';
import { color, hairline, media, space } from '#src/ui/theme';
import { toast } from '#src/ui/toast-store';
import { NarrowOnlyButton } from '../split-view';
import { MatchBar } from './match-bar';
import { PdfPages } from './pdf-pages';
import { pageInView, scrollToFocus, scrollToPage } from './scrolling';
import { selectedSpan, type Selection } from './selection';
import { NO_MARKS } from './spans';
import { TextPages } from './text-pages';
import type { Focus } from './use-document-focus';
import { useFocusWhile } from './use-focus-while';
import type { Matches } from './use-matches';

const Frame = styled.section`
  display: flex;
  flex-direction: column;
  background: ${color.sunken};
`;

const Toolbar = styled.div`
  display: flex;
  flex: none;
  align-items: center;
  gap: ${space(2)};
  height: ${space(11)};
  padding: ${space(0, 4)};
  background: ${color.surface};
  border-bottom: ${hairline};
  > p {
    flex: 1;
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
    ${media.phone} {
      visibility: hidden;
    }
  }
`;

const Scroller = styled.div<{ $zoomed: boolean }>`
  position: relative;
  flex: 1;
  padding: ${space(4)};
  overflow: auto;
  outline-offset: -2px;
  > div {
    width: ${({ $zoomed }) => ($zoomed ? 'max(150%, 860px)' : `min(100%, ${space(215)})`)};
    margin: 0 auto;
  }
  ${media.phone} {
    padding: ${space(2)};
  }
`;

interface Props {
  dpaId: string;
  /** Which of the DPA's texts to show: the file's, unless one was pasted. */
  textId?: string;
  fileName: string;
  focus: Focus | null;
  /** Of the search by which the document was opened. */
  matches?: Matches;
  /** Whether it covers a narrow screen. */
  isInFront: boolean;
  onBack: () => void;
  /** Offers to use the selected words. */
  onUseSelection?: (selection: Selection) => void;
}

export function DocumentViewer({
  dpaId,
  textId,
  fileName,
  focus,
  matches,
  isInFront,
  onBack,
  onUseSelection,
}: Props): ReactElement {
  const text = useRead('/api/get_dpa_text', { dpa_id: dpaId, text_id: textId });
  const scroller = useRef<HTMLDivElement>(null);
  const back = useFocusWhile(isInFront);
  const [page, setPage] = useState(1);
  const [isZoomed, setZoomed] = useState(false);
  const [selection, setSelection] = useState<Span | null>(null);
  const marks = focus?.spans ?? NO_MARKS;
  const save = useMutation({
    mutationFn: async () => download((await call('/api/get_dpa_file_link', { dpa_id: dpaId })).url, fileName),
    onError: ({ message }) => toast(message, 'warning'),
  });

  useEffect(
    () => (focus && text.data && scroller.current ? scrollToFocus(scroller.current, focus) : undefined),
    [focus, text.data],
  );
  useEffect(() => {
    const onSelect = (): void => setSelection(scroller.current && selectedSpan(scroller.current));
    window.document.addEventListener('selectionchange', onSelect);
    return () => window.document.removeEventListener('selectionchange', onSelect);
  }, []);

  function zoom(): void {
    setZoomed(!isZoomed);
    requestAnimationFrame(
      () =>
        scroller.current &&
        (focus?.page === page ? scrollToFocus(scroller.current, focus)() : scrollToPage(scroller.current, page)),
    );
  }

  return (
    <Frame aria-label="Document">
      <Toolbar>
        <NarrowOnlyButton ref={back} $small onClick={onBack}>
          <ArrowLeft /> Back
        </NarrowOnlyButton>
        <Muted>{fileName}</Muted>
        {selection && onUseSelection && (
          <Button
            $small
            $look="primary"
            onMouseDown={(event) => event.preventDefault()}
            onClick={() =>
              onUseSelection({ span: selection, text: text.data?.text.slice(selection.start, selection.end) ?? '' })
            }
          >
            Use as evidence
          </Button>
        )}
        {text.data && (
          <PageInput
            page={page}
            pageCount={text.data.pages.length}
            onChange={(next) => scroller.current && scrollToPage(scroller.current, next)}
          />
        )}
        {text.data?.format === 'pdf' && (
          <Button $small $look="quiet" aria-label={isZoomed ? 'Zoom out' : 'Zoom in'} onClick={zoom}>
            {isZoomed ? <ZoomOut /> : <ZoomIn />}
          </Button>
        )}
        <Button $small $look="quiet" aria-label="Download the original" onClick={() => save.mutate()}>
          <Download />
        </Button>
      </Toolbar>
      {matches && <MatchBar matches={matches} />}
      <Scroller
        ref={scroller}
        data-scroller
        $zoomed={isZoomed}
        tabIndex={0}
        onScroll={({ currentTarget }) => setPage(pageInView(currentTarget))}
      >
        <Stack>
          <Loaded query={text}>
            {(document) => (
              <>
                {document.notes.length > 0 && <Notice tone="neutral">{document.notes.join(' ')}</Notice>}
                {document.format === 'pdf' ? (
                  <PdfPages dpaId={dpaId} document={document} marks={marks} />
                ) : (
                  <TextPages document={document} marks={marks} />
                )}
              </>
            )}
          </Loaded>
        </Stack>
      </Scroller>
    </Frame>
  );
}
