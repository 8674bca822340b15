import type { PDFDocumentProxy, RenderTask } from 'pdfjs-dist';
import { useEffect, useRef, type ReactElement } from 'react';
import { styled } from 'styled-components';

const MIN_PIXELS_WIDE = 1400;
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

  useEffect(() => {
    let task: RenderTask | undefined;
    let isGone = false;
    async function draw(canvas: HTMLCanvasElement): Promise<void> {
      const proxy = await pdf.getPage(page);
      if (isGone) return;
      const { width, height } = proxy.getViewport({ scale: 1 });
      const wanted = Math.max(canvas.clientWidth * window.devicePixelRatio, MIN_PIXELS_WIDE) / width;
      const viewport = proxy.getViewport({ scale: Math.min(wanted, Math.sqrt(MAX_PIXELS / (width * height))) });
      Object.assign(canvas, { width: viewport.width, height: viewport.height });
      task = proxy.render({ canvas, viewport });
      await task.promise;
      canvas.dataset.drawn = 'true';
    }
    if (ref.current) draw(ref.current).catch(() => isGone || onFailure());
    return () => {
      isGone = true;
      task?.cancel();
    };
  }, [pdf, page, onFailure]);

  return <Canvas ref={ref} aria-hidden />;
}
