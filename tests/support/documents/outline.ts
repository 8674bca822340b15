import type { DocumentText } from '#contract/document';
import { readDocument } from '#server/reading/read-document';

export async function documentOf(file: string | Uint8Array): Promise<DocumentText> {
  return (await readDocument(typeof file === 'string' ? Buffer.from(file) : file)).document;
}

/** Each passage of a file as "kind level: text", without the level where it is 0. */
export async function outlineOf(file: string | Uint8Array): Promise<string[]> {
  const { text, passages } = await documentOf(file);
  return passages.map(({ kind, level, start, end }) => `${kind}${level ? ` ${level}` : ''}: ${text.slice(start, end)}`);
}

export const pageTexts = ({ text, pages }: DocumentText): string[] =>
  pages.map(({ start, end }) => text.slice(start, end).trim());

export const linkTexts = ({ text, links = [] }: DocumentText): string[] =>
  links.map(({ start, end }) => text.slice(start, end));
