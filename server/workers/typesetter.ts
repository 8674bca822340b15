import type { RichDocument } from '#server/platform/documents/rich-blocks';
import type { Worksheet } from '#server/platform/documents/worksheet';
import { answerWith } from './answer-with';

// The libraries are large, so each loads when its format is first asked for.

export const docx = answerWith(async (document: RichDocument) =>
  (await import('#server/platform/documents/write-docx')).writeDocx(document),
);

export const pdf = answerWith(async (document: RichDocument) =>
  (await import('#server/platform/documents/write-pdf')).writePdf(document),
);

export const xlsx = answerWith(async (sheets: Worksheet[]) =>
  (await import('#server/platform/documents/write-xlsx')).writeXlsx(sheets),
);
