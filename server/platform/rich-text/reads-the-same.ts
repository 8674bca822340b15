import { htmlToBlocks } from './html-to-blocks';

/** In sanitised text, a `span` is only ever the anchor of a comment. */
const ANCHOR_TAG = /<\/?span\b[^>]*>/g;

function printed(html: string): string {
  const trim = (key: string, value: unknown): unknown => (key === 'text' ? String(value).trim() : value);
  return JSON.stringify(htmlToBlocks(html.replace(ANCHOR_TAG, '')), trim);
}

/** Whether two sanitised texts print alike. Comments do not count, nor does the editor's way of writing its markup. */
export function readsTheSame(one: string, other: string): boolean {
  return one === other || printed(one) === printed(other);
}
