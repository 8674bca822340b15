import { textAsHtml } from '#contract/rules/merge-fields';
import { sanitiseRichText } from '#server/platform/rich-text/sanitise';

/** An address in angle brackets is no tag. */
const TAG = /<\/?[a-z][a-z\d]*(\s[^<>]*)?\/?>/i;

/** A text without tags is plain text, whose line breaks must survive. */
export function cleanText(text: string): string {
  const paragraphs = text.split(/(?:\r?\n){2,}/).filter(Boolean);
  const html = TAG.test(text) ? text : paragraphs.map((words) => `<p>${textAsHtml(words)}</p>`).join('');
  return sanitiseRichText(html, 'plain');
}
