import { decodeBuffer } from 'encoding-sniffer';
import { unzipSync, type UnzipFileFilter } from 'fflate';
import { Parser } from 'htmlparser2';
import { corrupt } from '../faults';
import { MAX_UNPACKED_MB, tooLarge } from './limits';

export type Attributes = Record<string, string | undefined>;

/** Names come without their namespace prefix, which the writing program is free to choose. */
interface Visitor {
  open?(name: string, attributes: Attributes): void;
  text?(text: string): void;
  close?(name: string): void;
}

export interface Archive {
  has(path: string): boolean;
  /** Goes through an XML part without building its tree, which for a long sheet would be huge. */
  walk(path: string, visitor: Visitor): void;
  /** The attributes of each element of that name. */
  list(path: string, name: string): Attributes[];
}

const local = (name: string): string => name.slice(name.indexOf(':') + 1);

function unzip(file: Uint8Array, filter: UnzipFileFilter): Uint8Array[] {
  try {
    return Object.values(unzipSync(file, { filter }));
  } catch {
    throw corrupt('spreadsheet');
  }
}

function walkXml(xml: string, visitor: Visitor): void {
  let depth = 0;
  let isWhole = false;
  const parser = new Parser(
    {
      onopentag(name, prefixed) {
        const attributes: Attributes = {};
        for (const key in prefixed) attributes[local(key)] ??= prefixed[key];
        depth++;
        visitor.open?.(local(name), attributes);
      },
      ontext: (text) => visitor.text?.(text),
      onclosetag(name) {
        isWhole = --depth === 0;
        visitor.close?.(local(name));
      },
    },
    { xmlMode: true },
  );
  // The parser is never told of the end, at which it would close whatever a cut has left open.
  parser.write(xml);
  if (!isWhole) throw corrupt('spreadsheet');
}

export function openArchive(file: Uint8Array): Archive {
  const entries = new Map<string, { name: string; originalSize: number }>();
  unzip(file, (entry) => !entries.set(entry.name.replaceAll('\\', '/').toLowerCase(), entry));
  let unpacked = 0;

  /** Nothing is unpacked beyond the size that the archive declares for it. */
  function unpack(path: string): string {
    const entry = entries.get(path.toLowerCase());
    unpacked += entry?.originalSize ?? 0;
    if (unpacked > MAX_UNPACKED_MB * 1024 * 1024) throw tooLarge(MAX_UNPACKED_MB, 'MB once unpacked');
    let copies = 0;
    const [bytes] = unzip(
      file,
      ({ name, originalSize }) => name === entry?.name && originalSize === entry.originalSize && copies++ === 0,
    );
    if (!bytes) throw corrupt('spreadsheet');
    return decodeBuffer(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), { defaultEncoding: 'utf-8' });
  }

  const has = (path: string): boolean => entries.has(path.toLowerCase());
  const walk: Archive['walk'] = (path, visitor) => walkXml(unpack(path), visitor);
  return {
    has,
    walk,
    list(path, wanted) {
      const found: Attributes[] = [];
      if (has(path)) walk(path, { open: (name, attributes) => name === wanted && found.push(attributes) });
      return found;
    },
  };
}

export const isOn = (attribute: string | undefined): boolean => attribute === '1' || attribute === 'true';
