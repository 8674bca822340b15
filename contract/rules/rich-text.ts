/** `plain` has bold, italic, lists and links. `full` adds headings, tables, quotations and comments. */
export type RichTextMode = 'plain' | 'full';

export const CELL_TONES = ['good', 'warning', 'bad', 'neutral'] as const;

const LINK = /^(https?:\/\/|mailto:|tel:)\S+$/i;
const SPAN = /^([2-9]|[1-9]\d)$/;
const CELL = {
  colspan: SPAN,
  rowspan: SPAN,
  width: /^[1-9]\d{0,2}%$/,
  'data-tone': new RegExp(`^(${CELL_TONES.join('|')})$`),
};

/** Each tag, with its attributes and the values that they may have. */
type Markup = Record<string, Record<string, RegExp>>;

const PLAIN: Markup = {
  p: {},
  div: {},
  br: {},
  strong: {},
  em: {},
  a: { href: LINK },
  ul: {},
  ol: { start: /^\d{1,4}$/ },
  li: {},
};

/** All that stored rich text may hold. The server keeps nothing else, and the app shows nothing else. */
export const MARKUP: Record<RichTextMode, Markup> = {
  plain: PLAIN,
  full: {
    ...PLAIN,
    p: { 'data-look': /^(caption|label)$/ },
    blockquote: { 'data-look': /^box$/ },
    span: { 'data-comment': /^[\w-]{1,64}$/ },
    h1: {},
    h2: {},
    h3: {},
    u: {},
    s: {},
    table: {},
    thead: {},
    tbody: {},
    tr: {},
    th: CELL,
    td: CELL,
  },
};

export const isSafeLink = (address: string): boolean => LINK.test(address);

export function allowedAttributes(
  mode: RichTextMode,
  tag: string,
  attributes: Record<string, string>,
): Record<string, string> {
  const rules = Object.entries(MARKUP[mode][tag] ?? {});
  return Object.fromEntries(
    rules.flatMap(([name, rule]) => {
      const value = attributes[name];
      return value !== undefined && rule.test(value) ? [[name, value]] : [];
    }),
  );
}
