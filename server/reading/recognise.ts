import { corrupt, passwordProtected, unsupported } from './faults';

const SAVE_AS = 'Save it as DOCX or PDF, then upload that.';

const IMAGE =
  /^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF[^]{4}WEBP|BM[^]{4}\0{4}|[^]{4}ftyp(?:hei|mif|avif))/;
const ARCHIVE = /^(?:\x1f\x8b|7z\xbc\xaf|Rar!\x1a)/;

export const spreadsheet = () => unsupported('a spreadsheet');
export const presentation = () => unsupported('a presentation');
export const archive = () => unsupported('an archive', 'Unpack it, then upload the documents inside.');
export const otherWordProcessor = (what: string) => unsupported(what, SAVE_AS);

/** Tells a file's family by its first bytes, and refuses with advice those that cannot be read. */
export function recognise(file: Buffer): 'pdf' | 'zip' | 'markup' {
  const head = file.toString('latin1', 0, 1024);
  if (/^PK[\x03\x05]/.test(head)) return 'zip';
  // Readers accept stray bytes before a PDF's header, but a text may also mention one.
  if (head.startsWith('%PDF-') || /%PDF-\d\.\d[^]*\d 0 obj/.test(head)) return 'pdf';
  if (head.startsWith('\xd0\xcf\x11\xe0')) throw compoundFileFault(file);
  if (head.startsWith('{\\rtf')) throw otherWordProcessor('in Rich Text Format (RTF)');
  if (IMAGE.test(head)) throw unsupported('an image', 'Save or scan the pages as one PDF, then upload that.');
  if (ARCHIVE.test(head)) throw archive();
  return 'markup';
}

/** Office's older container also wraps a newer file that has a password. Its streams' names tell them apart. */
function compoundFileFault(file: Buffer): Error {
  const holds = (stream: string) => file.includes(stream, 0, 'utf16le');
  if (holds('EncryptedPackage')) return passwordProtected('Office file');
  if (holds('__substg1.0_')) return unsupported('an Outlook message', 'Save its attachment, then upload that.');
  if (holds('WordDocument')) return otherWordProcessor('in Word’s older format (.doc)');
  if (holds('PowerPoint Document')) return presentation();
  return holds('Workbook') ? spreadsheet() : corrupt('Office file');
}
