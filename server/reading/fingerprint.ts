import { createHash } from 'node:crypto';
import type { DocumentText } from '#contract/document';

/** Without layout, punctuation or case. Text with unread pages has none: what differs may stand on those. */
export function fingerprint({ text, pages }: DocumentText): string | null {
  const words = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '');
  const isWhole = pages.every(({ source, is_blank }) => source !== 'unread' || is_blank);
  return words && isWhole ? createHash('sha256').update(words).digest('hex') : null;
}
