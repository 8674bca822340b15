import type { ExportedFile } from '#contract/fields';
import type { DocumentFormat } from '#contract/reviews';
import type { BlockDocument } from './blocks';
import { fileName, plainText } from './plain-text';

interface Format {
  contentType: string;
  write(document: BlockDocument): Promise<Buffer>;
}

/** The libraries are large, so each loads when its format is first asked for. */
const FORMATS: Record<DocumentFormat, Format> = {
  docx: {
    contentType: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
    write: async (document) => (await import('./write-docx')).writeDocx(document),
  },
  pdf: {
    contentType: 'application/pdf',
    write: async (document) => (await import('./write-pdf')).writePdf(document),
  },
};

/** Reaches every string, so that a new kind of block cannot be forgotten. */
function withPlainText(document: BlockDocument): BlockDocument {
  const clean = (_key: string, value: unknown): unknown => (typeof value === 'string' ? plainText(value) : value);
  return JSON.parse(JSON.stringify(document, clean)) as BlockDocument;
}

export async function exportDocument(
  document: BlockDocument,
  name: string,
  format: DocumentFormat,
): Promise<ExportedFile> {
  const content = await FORMATS[format].write(withPlainText(document));
  return {
    file_name: fileName(name, format),
    content_type: FORMATS[format].contentType,
    content_base64: content.toString('base64'),
  };
}
