import {
  archive,
  corrupt,
  otherWordProcessor,
  passwordProtected,
  presentation,
  spreadsheet,
  unsupported,
} from './faults';

/** First bytes, in hexadecimal. */
const ZIP = /^504b0[35]/;
const COMPOUND_FILE = /^d0cf11e0/;
/** PNG, JPEG, GIF, TIFF in both byte orders, WebP, BMP, HEIC and AVIF. */
const IMAGE =
  /^(?:89504e47|ffd8ff|474946383[79]|49492a00|4d4d002a|.{16}57454250|424d.{8}0{8}|.{8}66747970(?:6865|6d69|6176))/;
/** gzip, 7-Zip and RAR. */
const ARCHIVE = /^(?:1f8b|377abcaf|526172211a)/;

/** Tells a file's family by its first bytes, and refuses with advice those that cannot be read. */
export function recognise(file: Buffer): 'pdf' | 'zip' | 'markup' {
  const signature = file.toString('hex', 0, 16);
  const head = file.toString('latin1', 0, 1024);
  if (ZIP.test(signature)) return 'zip';
  // Readers accept stray bytes before a PDF's header, but a text may also mention one.
  if (head.startsWith('%PDF-') || /%PDF-\d\.\d[^]*\d 0 obj/.test(head)) return 'pdf';
  if (COMPOUND_FILE.test(signature)) throw compoundFileFault(file);
  if (IMAGE.test(signature)) throw unsupported('an image', 'Save or scan the pages as one PDF, then upload that.');
  if (ARCHIVE.test(signature)) throw archive();
  if (head.startsWith('{\\rtf')) throw otherWordProcessor('in Rich Text Format (RTF)');
  if (/^MIME-Version: 1/im.test(head)) {
    throw unsupported('an email or a web archive', 'Save the attachment or print the page to a PDF, then upload that.');
  }
  return 'markup';
}

/** Office's older container also wraps a newer file that has a password. Its streams' names tell them apart. */
function compoundFileFault(file: Buffer): Error {
  const holds = (stream: string): boolean => file.includes(Buffer.from(stream, 'utf16le'));
  if (holds('__substg1.0_')) return unsupported('an Outlook message', 'Save its attachment, then upload that.');
  if (holds('EncryptedPackage')) return passwordProtected('Office file');
  if (holds('WordDocument')) return otherWordProcessor('in Word’s older format (.doc)');
  if (holds('PowerPoint Document')) return presentation();
  return holds('Workbook') ? spreadsheet() : corrupt('Office file');
}
