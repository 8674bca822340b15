// @vitest-environment node
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { chosenFile } from '#src/ui/dropped-files';
import { patched, zipOf } from '../../../../tests/support/documents/zip';
import { folderOf, gatherFiles } from './gather-files';
import { MAX_ZIP_ENTRIES } from './open-zip';

const gather = (content, name = 'a.zip') => gatherFiles([chosenFile(new File([content], name))]);

/** By path, each file's text or the reason that it has none. */
async function unpacked(content, name?) {
  const { files } = await gather(content, name);
  const texts = files.map(({ open }) =>
    open().then(
      (file) => file.text(),
      ({ message }) => message,
    ),
  );
  return Object.fromEntries((await Promise.all(texts)).map((text, index) => [files[index].path, text]));
}

/** Changes the unpacked size that every header declares. */
function claiming(zip, size) {
  const copy = Buffer.from(zip);
  for (const [signature, offset] of [
    ['PK\x01\x02', 24],
    ['PK\x03\x04', 22],
  ] as const)
    for (let at = copy.indexOf(signature); at >= 0; at = copy.indexOf(signature, at + 1))
      copy.writeUInt32LE(size, at + offset);
  return copy;
}

test('a ZIP from macOS gives its documents, with composed names, and names what it skipped', async () => {
  const name = 'DPAs/Łódź Müller.txt';
  const zip = await zipOf(
    [['DPAs/'], [name.normalize('NFD'), 'terms'], ['DPAs/.DS_Store', 'x'], ['__MACOSX/DPAs/._a.txt', 'x']],
    { useUnicodeFileNames: false },
  );
  expect(await unpacked(zip)).toEqual({ [`a.zip/${name}`]: 'terms' });
  expect((await gather(zip)).systemFiles).toEqual(['a.zip/__MACOSX/DPAs/._a.txt', 'a.zip/DPAs/.DS_Store']);
});

test('a ZIP from Windows may have backslashes and names in its code page', async () => {
  const zip = zipSync({
    'Old\\M#ller S%ren.txt': Buffer.from('terms'),
    'Old\\Thumbs.db': Buffer.from('x'),
    '~$draft.docx': Buffer.from('x'),
  });
  expect(await unpacked(patched(Buffer.from(zip), 'M#ller S%ren', 'M\x81ller S\x9bren'))).toEqual({
    'a.zip/Old/Müller Søren.txt': 'terms',
  });
});

test('ZIP64 is read', async () => {
  expect(await unpacked(await zipOf([['a.txt', 'terms']], { zip64: true }), 'A.ZIP')).toEqual({
    'A.ZIP/a.txt': 'terms',
  });
});

test('an encrypted, damaged or nested entry says why, and stops no other', async () => {
  const zip = await zipOf([
    ['aes.txt', 'terms', { password: 'secret' }],
    ['classic.txt', 'terms', { password: 'secret', zipCrypto: true }],
    ['damaged.txt', 'sound bytes', { level: 0 }],
    ['good.txt', 'terms'],
    ['inner.zip', 'x'],
  ]);
  expect(await unpacked(patched(zip, 'sound bytes', 'other bytes'))).toEqual({
    'a.zip/aes.txt': expect.stringContaining('password'),
    'a.zip/classic.txt': expect.stringContaining('password'),
    'a.zip/damaged.txt': expect.stringContaining('damaged'),
    'a.zip/good.txt': 'terms',
    'a.zip/inner.zip': expect.stringContaining('inside a ZIP'),
  });
});

test.each(['a.docx', 'a.zip'])('a Word file called %s stays whole', async (name) => {
  const docx = await zipOf([
    ['[Content_Types].xml', '<a/>'],
    ['word/document.xml', '<a/>'],
  ]);
  expect((await gather(docx, name)).files.map(({ path }) => path)).toEqual([name]);
});

const entries = (count) =>
  zipSync(Object.fromEntries(Array.from({ length: count }, (_, index) => [`${index}.txt`, Buffer.from('x')])), {
    level: 0,
  });

test.each([
  ['is cut off', () => entries(3).slice(0, 60), 'damaged or incomplete'],
  ['is empty', () => entries(0), 'no documents'],
  ['has too many files', () => entries(MAX_ZIP_ENTRIES + 1), 'more than 5,000 files'],
  ['unpacks to too much', () => claiming(entries(30), 90 * 1024 ** 2), 'more than 2 GB'],
])('a ZIP that %s is refused whole', async (_case, zip, reason) => {
  expect(await unpacked(zip())).toEqual({ 'a.zip': expect.stringContaining(reason) });
});

test('an entry is not unpacked beyond the limit for a file, or beyond the size that it claims', async () => {
  const zip = zipSync({ 'a.txt': new Uint8Array(1024 ** 2) });
  expect(await unpacked(claiming(zip, 101 * 1024 ** 2))).toEqual({ 'a.zip/a.txt': expect.stringContaining('100 MB') });
  expect(await unpacked(claiming(zip, 10))).toEqual({ 'a.zip/a.txt': expect.stringContaining('damaged') });
});

test('a ZIP counts as a folder', () => {
  expect([folderOf('Acme.zip/2024/DPA.pdf'), folderOf('DPA.pdf')]).toEqual(['Acme/2024', '']);
});
