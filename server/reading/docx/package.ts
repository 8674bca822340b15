import { posix } from 'node:path';
import type { Element } from 'domhandler';
import { decodeBuffer } from 'encoding-sniffer';
import { unzipSync, type UnzipFileFilter } from 'fflate';
import { archive, corrupt, otherWordProcessor, presentation, spreadsheet } from '../faults';
import { ReadError } from '../read-error';

import { childrenOf, parseXml } from './xml';

const MAX_UNPACKED_MB = 64;

export interface WordPackage {
  document: Element;
  styles?: Element;
  numbering?: Element;
  footnotes?: Element;
  endnotes?: Element;
}

export function openPackage(file: Uint8Array): WordPackage {
  const names = new Set<string>();
  let unpacked = 0;

  /** Nothing is unpacked beyond the size that the archive declares for it. */
  function part(path?: string): Element | undefined {
    if (path === undefined) return undefined;
    const bytes = unzip(file, ({ name, originalSize }) => {
      names.add(name);
      if (name !== path) return false;
      unpacked += originalSize;
      if (unpacked <= MAX_UNPACKED_MB * 1024 * 1024) return true;
      throw new ReadError(
        'too_large',
        `The Word file unpacks to more than ${MAX_UNPACKED_MB} MB of text. Split it or save it as a PDF, then upload that.`,
      );
    })[path];
    return (
      bytes &&
      parseXml(decodeBuffer(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), { defaultEncoding: 'utf-8' }))
    );
  }

  function related(owner: string): (type: string) => string | undefined {
    const { dir, base } = posix.parse(owner);
    const relationships = childrenOf(part(posix.join(dir, '_rels', `${base}.rels`)));
    return (type) => {
      const target = relationships.find(({ attribs }) => attribs.Type?.endsWith(`/${type}`))?.attribs.Target;
      return target && posix.resolve('/', dir, target).slice(1);
    };
  }

  const path = related('')('officeDocument') ?? 'word/document.xml';
  if (path.startsWith('xl/')) throw spreadsheet();
  if (path.startsWith('ppt/')) throw presentation();
  const document = part(path);
  if (!document) {
    if (names.has('content.xml')) throw otherWordProcessor('in OpenDocument format');
    if (names.has('Index/Document.iwa')) throw otherWordProcessor('an Apple Pages document');
    throw names.has('[Content_Types].xml') ? corrupt('Word file') : archive();
  }
  const find = related(path);
  const [styles, numbering, footnotes, endnotes] = ['styles', 'numbering', 'footnotes', 'endnotes'].map((type) =>
    part(find(type)),
  );
  return { document, styles, numbering, footnotes, endnotes };
}

function unzip(file: Uint8Array, filter: UnzipFileFilter): Record<string, Uint8Array> {
  try {
    return unzipSync(file, { filter });
  } catch (error) {
    throw error instanceof ReadError ? error : corrupt('Word file');
  }
}
