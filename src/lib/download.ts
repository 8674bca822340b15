import { ApiError } from './http';

export async function fetchBlob(url: string): Promise<Blob> {
  const response = await fetch(url).catch(() => null);
  if (!response?.ok) throw new ApiError('The file could not be fetched. Try again.', response?.status ?? null);
  return response.blob();
}

export async function download(url: string, name: string): Promise<void> {
  const href = URL.createObjectURL(await fetchBlob(url));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Some browsers start saving only a while after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
