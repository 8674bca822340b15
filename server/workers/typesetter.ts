import type { DocumentFormat } from '#contract/reviews';
import type { RichDocument } from '#server/platform/documents/rich-blocks';

/** The libraries are large, so each loads when its format is first asked for. */
export const { docx, pdf }: Record<DocumentFormat, (document: RichDocument) => Promise<Uint8Array>> = {
  docx: async (document) => (await import('#server/platform/documents/write-docx')).writeDocx(document),
  pdf: async (document) => (await import('#server/platform/documents/write-pdf')).writePdf(document),
};
