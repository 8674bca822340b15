import type { ExportedFile } from '#contract/fields';
import { ApiError } from './http';

export async function fetchBlob(url: string): Promise<Blob> {
  const response = await fetch(url).catch(() => null);
  if (!response?.ok) throw new ApiError('The file could not be fetched. Try again.', response?.status ?? null);
  return response.blob();
}

export function save(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  startDownload(href, name);
  // Some browsers start saving only a while after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function download(url: string, name: string): Promise<void> {
  save(await fetchBlob(url), name);
}

/** Leaves the fetching to the browser, which writes to disk as it goes: for a file that may not fit in memory. */
export function startDownload(href: string, name = ''): void {
  Object.assign(document.createElement('a'), { href, download: name }).click();
}

export function saveExport({ file_name, content_type, content_base64 }: ExportedFile): void {
  const bytes = Uint8Array.from(atob(content_base64), (character) => character.charCodeAt(0));
  save(new Blob([bytes], { type: content_type }), file_name);
}
