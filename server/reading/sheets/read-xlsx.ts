import { posix } from 'node:path';
import { corrupt } from '../faults';
import { isOn, type Archive, type Attributes } from './archive';
import { notASheet } from './not-a-sheet';
import { sheetStarter } from './sheet-builder';
import type { Sheet } from './workbook';
import { readFormats } from './xlsx-formats';
import { readSharedStrings, readXlsxSheet } from './xlsx-sheet';

function relationshipsOf(archive: Archive, owner: string): Attributes[] {
  const { dir, base } = posix.parse(owner);
  return archive
    .list(posix.join(dir, '_rels', `${base}.rels`), 'Relationship')
    .map((link) => ({ ...link, path: posix.resolve('/', dir, link.Target ?? '').slice(1) }));
}

const ofType = (relationships: Attributes[], type: string): Attributes[] =>
  relationships.filter(({ Type }) => Type?.endsWith(`/${type}`));

export function readXlsx(archive: Archive): Sheet[] {
  const book = ofType(relationshipsOf(archive, ''), 'officeDocument')[0]?.path ?? 'xl/workbook.xml';
  if (book.startsWith('word/')) throw notASheet('a Word document');
  if (book.startsWith('ppt/')) throw notASheet('a presentation');
  if (book.endsWith('.bin')) throw notASheet('in Excel’s binary format (.xlsb)');
  if (!archive.has(book)) throw corrupt('spreadsheet');

  const parts = relationshipsOf(archive, book);
  const from1904 = isOn(archive.list(book, 'workbookPr')[0]?.date1904);
  const readNumber = readFormats(archive, ofType(parts, 'styles')[0]?.path, from1904);
  const strings = readSharedStrings(archive, ofType(parts, 'sharedStrings')[0]?.path);
  const startSheet = sheetStarter();

  return archive.list(book, 'sheet').map(({ name = '', state = 'visible', id }) => {
    const path = parts.find(({ Id }) => Id === id)?.path;
    if (!path) throw corrupt('spreadsheet');
    const links = new Map(ofType(relationshipsOf(archive, path), 'hyperlink').map(({ Id, Target }) => [Id, Target]));
    const builder = startSheet(name, state !== 'visible');
    readXlsxSheet({ archive, path, strings, readNumber, links }, builder);
    return builder.sheet;
  });
}
