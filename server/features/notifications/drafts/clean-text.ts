import { textAsHtml } from '#contract/rules/merge-fields';
import { sanitiseRichText } from '#server/platform/rich-text/sanitise';

/** Tags that lay out lines. Only where there are none do the text's own line breaks count. */
const LAYOUT = /<(p|div|br|[uo]l|h[1-6]|table|blockquote)(\s[^<>]*)?\/?>/i;
/** An opening tag proves nothing: plain text has "<name@example.com>" and "<a year". */
const STYLING = /<\/(a|b|i|u|em|strong|span)>/i;

/** HTML, plain text, or plain text with some words marked up. */
export function cleanText(text: string): string {
  if (LAYOUT.test(text)) return sanitiseRichText(text, 'plain');
  const asHtml = STYLING.test(text) ? (words: string): string => words.replace(/\r?\n/g, '<br>') : textAsHtml;
  const paragraphs = text.split(/(?:\r?\n){2,}/).filter(Boolean);
  return sanitiseRichText(paragraphs.map((words) => `<p>${asHtml(words)}</p>`).join(''), 'plain');
}
