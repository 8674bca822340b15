import type { PDFDocumentLoadingTask, PDFDocumentProxy } from 'pdfjs-dist';
import { useEffect, useState } from 'react';
import { call } from '#src/lib/api';
import { fetchBlob } from '#src/lib/download';

/** Not a cached query: an open PDF holds a worker, which has to end when its viewer closes. */
export function usePdf(dpaId: string): PDFDocumentProxy | 'loading' | 'failed' {
  const [pdf, setPdf] = useState<PDFDocumentProxy | 'loading' | 'failed'>('loading');

  useEffect(() => {
    let task: PDFDocumentLoadingTask | undefined;
    let isClosed = false;
    async function open(): Promise<void> {
      const file = call('/api/get_dpa_file_link', { dpa_id: dpaId }).then(async ({ url }) =>
        (await fetchBlob(url)).arrayBuffer(),
      );
      const [{ openPdf }, data] = await Promise.all([import('./open-pdf'), file]);
      if (isClosed) return;
      task = openPdf(data);
      setPdf(await task.promise);
    }
    open().catch(() => isClosed || setPdf('failed'));
    return () => {
      isClosed = true;
      void task?.destroy();
    };
  }, [dpaId]);

  return pdf;
}
