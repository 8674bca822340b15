import { BlobReader, BlobWriter, ZipReader, type FileEntry } from '@zip.js/zip.js/lib/zip-core-native.js';
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from '#contract/rules/limits';
import type { DroppedFile } from '#src/ui/dropped-files';

export const MAX_ZIP_ENTRIES = 5000;
const MAX_UNPACKED_GB = 2;
const SPLIT_IT = 'Split it into smaller ZIPs, or unpack it and drop the folder.';

/** The upper half of code page 850, in which Windows writes names in Western Europe. Its letters include those of 437. */
const CODE_PAGE =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00ad±‗¾¶§÷¸°¨·¹³²■\u00a0';

/** macOS writes UTF-8 without saying so. */
function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return Array.from(bytes, (byte) => CODE_PAGE[byte - 128] ?? String.fromCharCode(byte)).join('');
  }
}

/** Stops at the first entry over the limit. No name becomes a path on any disk, so none is unsafe. */
async function listEntries(zip: File): Promise<FileEntry[]> {
  const reader = new ZipReader(new BlobReader(zip), {
    useWebWorkers: false,
    checkCrc32: true,
    filenameValidation: 'tolerant',
    decodeText,
  });
  const entries: FileEntry[] = [];
  try {
    for await (const entry of reader.getEntriesGenerator()) {
      if (!entry.directory && entries.push(entry) > MAX_ZIP_ENTRIES) break;
    }
  } catch (cause) {
    throw new Error('The ZIP is damaged or incomplete. Download or make it again, then upload the new copy.', {
      cause,
    });
  }
  return entries;
}

/** The reader gives up on an entry that outgrows its declared size, so the limits hold whatever a ZIP claims. */
async function unpack(entry: FileEntry, name: string): Promise<File> {
  if (entry.encrypted)
    throw new Error('The file is protected by the ZIP’s password. Unpack it yourself, then upload it.');
  if (entry.symlink) throw new Error('This is a link to a file, and not the file itself.');
  if (entry.uncompressedSize > MAX_FILE_BYTES) throw new Error(FILE_TOO_LARGE);
  try {
    return new File([await entry.getData<Blob>(new BlobWriter())], name);
  } catch (cause) {
    throw new Error('The file is damaged, or packed in a way that Proviso cannot undo. Upload it by itself.', {
      cause,
    });
  }
}

/** The files in a ZIP, each unpacked only when it is opened. Undefined for a Word or other document, which is one too. */
export async function openZip(zip: File): Promise<DroppedFile[] | undefined> {
  const entries = await listEntries(zip);
  if (entries.some(({ filename }) => ['[Content_Types].xml', 'mimetype'].includes(filename))) return undefined;
  if (entries.length > MAX_ZIP_ENTRIES)
    throw new Error(`The ZIP holds more than ${MAX_ZIP_ENTRIES.toLocaleString('en')} files. ${SPLIT_IT}`);
  if (entries.reduce((total, { uncompressedSize }) => total + uncompressedSize, 0) > MAX_UNPACKED_GB * 1024 ** 3)
    throw new Error(`The ZIP unpacks to more than ${MAX_UNPACKED_GB} GB. ${SPLIT_IT}`);

  return entries.map((entry) => {
    const path = entry.filename.replaceAll('\\', '/').normalize('NFC');
    return { path, open: () => unpack(entry, path.slice(path.lastIndexOf('/') + 1)) };
  });
}
