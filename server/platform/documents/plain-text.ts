const LINE_BREAK = /\r\n?|[\v\f\u0085\u2028\u2029]/g;
/** XML forbids most of these, and Word refuses a whole file for one of them. */
const UNWRITABLE = /(?!\n)[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]/gu;

/** Composed, because a PDF font has more accented letters than it has loose accents. */
export function plainText(text: string): string {
  return text.replace(LINE_BREAK, '\n').replaceAll('\t', ' ').replace(UNWRITABLE, '').normalize('NFC');
}

const RESERVED_IN_FILE_NAMES = /[\s\\/:*?"<>|\p{Cf}]+/gu;
/** File systems allow 255 bytes, and a character takes up to four. */
const FILE_NAME_START = /^.{0,60}/u;

export function fileName(name: string, extension: string): string {
  const safe = plainText(name).replace(RESERVED_IN_FILE_NAMES, ' ');
  return `${FILE_NAME_START.exec(safe)?.[0].replace(/^[. ]+|[. ]+$/g, '')}.${extension}`;
}
