type Attributes = Record<string, string>;

const names = (list: string): Set<string> => new Set(list.split(' '));

const UNREAD = names(
  'title script style noscript template nav svg canvas iframe object select textarea dialog xml del s strike',
);
const BLOCKS = names(
  'address article aside blockquote body caption center dd details div dl dt fieldset figcaption figure footer form ' +
    'h1 h2 h3 h4 h5 h6 header hr legend li main ol p pre section summary table tbody td tfoot th thead tr ul',
);
const COUNTER_STYLES: Record<string, string> = { a: 'lowerLetter', A: 'upperLetter', i: 'lowerRoman', I: 'upperRoman' };

export const isBlock = (name: string): boolean => BLOCKS.has(name);

export const isUnread = (name: string, { hidden, id = '', role, style = '' }: Attributes): boolean =>
  UNREAD.has(name) ||
  // A page that React streams holds its content in hidden parts named "S:0" and so on, until a script shows them.
  (hidden !== undefined && hidden !== 'until-found' && !id.startsWith('S:')) ||
  role === 'navigation' ||
  /display: ?none|visibility: ?hidden/i.test(style);

export function isBold(name: string, { style = '' }: Attributes): boolean | undefined {
  const weight = /font-weight: ?(\w+)/i.exec(style)?.[1];
  if (weight) return weight.startsWith('bold') || Number(weight) >= 600;
  return name === 'b' || name === 'strong' || name === 'dt' || name === 'summary' || undefined;
}

export function counterStyle({ type = '', style = '' }: Attributes): string {
  const [, letterCase, kind] = /list-style(?:-type)?: ?(lower|upper)-(\w+)/.exec(style) ?? [];
  if (letterCase) return letterCase + (kind === 'roman' ? 'Roman' : 'Letter');
  return COUNTER_STYLES[type] ?? 'decimal';
}
