import { decodeText } from '../decode-text';
import { corrupt, passwordProtected } from '../faults';
import { ReadError } from '../read-error';
import { openArchive } from './archive';
import { notASheet } from './not-a-sheet';
import { readCsv } from './read-csv';
import { readOds } from './read-ods';
import { readXlsx } from './read-xlsx';
import type { Sheet } from './workbook';

function readArchive(file: Buffer): Sheet[] {
  const archive = openArchive(file);
  if (archive.has('META-INF/manifest.xml') || archive.has('content.xml')) return readOds(archive);
  if (archive.has('[Content_Types].xml') || archive.has('xl/workbook.xml')) return readXlsx(archive);
  throw notASheet(archive.has('Index/Document.iwa') ? 'in Apple Numbers’ format' : 'an archive');
}

/** Office's older container also wraps a newer file that has a password. */
function compoundFileFault(file: Buffer): ReadError {
  const holds = (stream: string): boolean => file.includes(Buffer.from(stream, 'utf16le'));
  if (holds('EncryptedPackage')) return passwordProtected('spreadsheet');
  if (holds('WordDocument')) return notASheet('a Word document');
  return holds('Workbook') || holds('Book') ? notASheet('in Excel’s older format (.xls)') : corrupt('spreadsheet');
}

function readSheets(file: Buffer): Sheet[] {
  const signature = file.toString('hex', 0, 4);
  if (/^504b0[35]/.test(signature)) return readArchive(file);
  if (signature === 'd0cf11e0') throw compoundFileFault(file);
  const text = decodeText(file);
  if (text.startsWith('%PDF-')) throw notASheet('a PDF');
  if (text.includes('\0')) throw notASheet('in a binary format');
  if (/^\s*<(?:\?xml|!doctype|html|table|meta)\b/i.test(text)) throw notASheet('a web page or XML');
  return readCsv(text);
}

/** Reads XLSX, ODS or CSV, told apart by their content, and gives the sheets that hold something. */
export function readWorkbook(file: Buffer): Sheet[] {
  const sheets = readSheets(file).filter(({ rows }) => rows.length > 0);
  if (sheets.length === 0) throw new ReadError('empty', 'The spreadsheet is empty. Check that it is the right file.');
  return sheets;
}
