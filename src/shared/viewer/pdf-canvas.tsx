import type { PDFDocumentProxy, RenderTask } from 'pdfjs-dist';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';

/** The page is drawn again only when its width has changed by about this much. */
const WIDTH_STEP = 100;
const MAX_PIXELS = 12_000_000;

const Canvas = styled.canvas`
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
`;

export function PdfCanvas({
  pdf,
  page,
  onFailure,
}: {
  pdf: PDFDocumentProxy;
  page: number;
  onFailure: () => void;
}): ReactElement {
  const ref = useRef<HTMLCanvasElement>(null);
  const [shownWidth, setShownWidth] = useState(0);

  useEffect(() => {
    const canvas = ref.current as HTMLCanvasElement;
    const observer = new ResizeObserver(() => setShownWidth(Math.ceil(canvas.clientWidth / WIDTH_STEP) * WIDTH_STEP));
    observer.observe(canvas);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    let task: RenderTask | undefined;
    let isGone = false;
    async function draw(canvas: HTMLCanvasElement): Promise<void> {
      const proxy = await pdf.getPage(page);
      if (isGone) return;
      const { width, height } = proxy.getViewport({ scale: 1 });
      const wanted = (shownWidth * Math.max(window.devicePixelRatio, 1.5)) / width;
      const viewport = proxy.getViewport({ scale: Math.min(wanted, Math.sqrt(MAX_PIXELS / (width * height))) });
      Object.assign(canvas, { width: viewport.width, height: viewport.height });
      task = proxy.render({ canvas, viewport });
      await task.promise;
      canvas.dataset.drawn = 'true';
    }
    if (ref.current && shownWidth > 0) draw(ref.current).catch(() => isGone || onFailure());
    return () => {
      isGone = true;
      task?.cancel();
    };
  }, [pdf, page, shownWidth, onFailure]);

  return <Canvas ref={ref} aria-hidden />;
}
