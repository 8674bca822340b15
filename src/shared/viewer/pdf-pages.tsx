import { useCallback, useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { DocumentText, Page, Span } from '#contract/document';
import { Notice } from '#src/ui/notice';
import { Spinner } from '#src/ui/progress';
import { PdfCanvas } from './pdf-canvas';
import { Sheet } from './sheet';
import { TextPages } from './text-pages';
import { usePdf } from './use-pdf';
import { WordLayer } from './word-layer';

const Waiting = styled(Spinner)`
  position: absolute;
  top: 25%;
  left: 50%;
  &:has(~ [data-drawn]) {
    display: none;
  }
`;

/** Keeps a page's space, and holds its content only while it is near the view. */
function LazySheet({ page, children }: { page: Page; children: ReactNode }): ReactElement {
  const ref = useRef<HTMLDivElement>(null);
  const [isNear, setNear] = useState(false);
  useEffect(() => {
    const sheet = ref.current as HTMLDivElement;
    const observer = new IntersectionObserver((entries) => setNear(entries.at(-1)?.isIntersecting ?? false), {
      root: sheet.closest('[data-scroller]'),
      rootMargin: '100% 0px',
    });
    observer.observe(sheet);
    return () => observer.disconnect();
  }, []);
  return (
    <Sheet
      ref={ref}
      data-page={page.number}
      style={{ aspectRatio: page.size ? page.size.width / page.size.height : undefined }}
    >
      {isNear && (
        <>
          <Waiting />
          {children}
        </>
      )}
    </Sheet>
  );
}

export function PdfPages({
  dpaId,
  document,
  marks,
}: {
  dpaId: string;
  document: DocumentText;
  marks: Span[];
}): ReactNode {
  const pdf = usePdf(dpaId);
  const [hasFailed, setFailed] = useState(false);
  const fail = useCallback(() => setFailed(true), []);

  if (pdf === 'failed' || hasFailed) {
    return (
      <>
        <Notice tone="warning">
          The PDF could not be drawn, so this is the text that was read from it. Reload to try again.
        </Notice>
        <TextPages document={document} marks={marks} />
      </>
    );
  }
  return document.pages.map((page) => (
    <LazySheet key={page.number} page={page}>
      {pdf !== 'loading' && <PdfCanvas pdf={pdf} page={page.number} onFailure={fail} />}
      <WordLayer dpaId={dpaId} page={page.number} text={document.text} marks={marks} />
    </LazySheet>
  ));
}
