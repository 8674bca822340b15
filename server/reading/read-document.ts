import { FILE_EMPTY, FILE_TOO_LARGE, MAX_FILE_BYTES } from '#contract/rules/limits';
import { nestedTooDeeply } from './limits';
import { ReadError } from './read-error';
import type { ReadOptions, Reading } from './reading';
import { recognise } from './recognise';

/** Reads a file of any supported format, which it recognises by content. Throws a `ReadError` for a fault of the file. */
export async function readDocument(bytes: Uint8Array, options: ReadOptions = {}): Promise<Reading> {
  if (bytes.length === 0) throw new ReadError('empty', FILE_EMPTY);
  if (bytes.length > MAX_FILE_BYTES) throw new ReadError('too_large', FILE_TOO_LARGE);
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  try {
    return await readByFormat(file, options);
  } catch (error) {
    if (!(error instanceof RangeError && error.message.includes('call stack'))) throw error;
    throw nestedTooDeeply();
  }
}

async function readByFormat(file: Buffer, options: ReadOptions): Promise<Reading> {
  switch (recognise(file)) {
    case 'pdf':
      return (await import('./pdf/read-pdf')).readPdf(file, options);
    case 'zip':
      return (await import('./docx/read-docx')).readDocx(file);
    case 'markup':
      return (await import('./markup/read-markup')).readMarkup(file);
  }
}
