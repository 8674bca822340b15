import { Piscina } from 'piscina';
import type { ExportedFile } from '#contract/fields';
import type { DocumentFormat } from '#contract/reviews';
import type { BlockDocument } from './blocks';
import { enrich } from './enrich';
import { fileName, plainText } from './plain-text';
import type { RichDocument } from './rich-blocks';

const TIME_LIMIT_MS = 120_000;
const CONTENT_TYPES: Record<DocumentFormat, string> = {
  docx: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
  pdf: 'application/pdf',
};

/** Laying out takes seconds. It has a thread of its own, so that it waits for no scan and no request waits for it. */
let typesetter: Piscina<RichDocument, Uint8Array> | undefined;

function typeset(document: RichDocument, format: DocumentFormat): Promise<Uint8Array> {
  // The build puts the thread's code beside the bundle that this file ends up in.
  const filename = new URL('typesetter.js', import.meta.url).href;
  typesetter ??= new Piscina({ filename, name: format, minThreads: 0, maxThreads: 1, idleTimeout: 30_000 });
  return typesetter.run(document, { name: format, signal: AbortSignal.timeout(TIME_LIMIT_MS) });
}

/** Reaches every string, so that a new kind of block cannot be forgotten. */
function withPlainText(document: RichDocument): RichDocument {
  const clean = (_key: string, value: unknown): unknown => (typeof value === 'string' ? plainText(value) : value);
  return JSON.parse(JSON.stringify(document, clean)) as RichDocument;
}

export async function exportRichDocument(
  document: RichDocument,
  name: string,
  format: DocumentFormat,
): Promise<ExportedFile> {
  const content = await typeset(withPlainText(document), format);
  return {
    file_name: fileName(name, format),
    content_type: CONTENT_TYPES[format],
    content_base64: Buffer.from(content).toString('base64'),
  };
}

export function exportDocument(
  { blocks, ...document }: BlockDocument,
  name: string,
  format: DocumentFormat,
): Promise<ExportedFile> {
  return exportRichDocument({ ...document, content: blocks.map(enrich) }, name, format);
}
