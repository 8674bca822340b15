const UNSEEN = /<!--[\s\S]*?-->|<(style|xml)\b[\s\S]*?<\/\1>/gi;
const TAG = /<[a-z][^>]*>/gi;
const NUMBERED = /^\(?(\d+(\.\d+)*[.)]?|[a-z]+[.)])$/i;

const LOOKS = {
  strong: /(^|;)\s*font-weight:\s*(bold|[6-9]00)/i,
  em: /(^|;)\s*font-style:\s*italic/i,
  s: /text-decoration[^;]*line-through/i,
};

const styleOf = (element: Element): string => element.getAttribute('data-style') ?? '';
const levelOf = (element: Element | null): number =>
  element?.localName === 'p' ? Number(/mso-list:\s*l\d+ level(\d)/i.exec(styleOf(element))?.[1] ?? 0) : 0;

/** Word's lists are paragraphs, each with a level and a typed-out marker. */
function rebuildList(first: Element): void {
  const open: Element[] = [];
  for (let paragraph: Element | null = first; paragraph && levelOf(paragraph) > 0;) {
    const following: Element | null = paragraph.nextElementSibling;
    const marker = paragraph.querySelector('[data-style*="mso-list:Ignore"]');
    const sign = marker?.textContent.trim() ?? '';
    const tag = NUMBERED.test(sign) ? 'ol' : 'ul';
    const level = levelOf(paragraph);
    open.splice(open[level - 1]?.localName === tag ? level : level - 1);
    if (open.length < level) {
      const list = paragraph.ownerDocument.createElement(tag);
      if (/^\d+[.)]?$/.test(sign)) list.setAttribute('start', String(Number.parseInt(sign)));
      const parent = open.at(-1)?.lastElementChild;
      if (parent) parent.append(list);
      else paragraph.before(list);
      open.push(list);
    }
    marker?.remove();
    paragraph.removeAttribute('data-style');
    open.at(-1)?.appendChild(paragraph.ownerDocument.createElement('li')).append(paragraph);
    paragraph = following;
  }
}

function restoreEmphasis(element: Element): void {
  // Google Docs wraps everything in a `b` that is not bold.
  if (element.localName === 'b' && /font-weight:\s*normal/i.test(styleOf(element))) {
    element.replaceWith(...element.childNodes);
  }
  if (element.localName !== 'span') return;
  for (const [tag, look] of Object.entries(LOOKS)) {
    if (!look.test(styleOf(element))) continue;
    const mark = element.ownerDocument.createElement(tag);
    mark.append(...element.childNodes);
    element.append(mark);
  }
}

/** Keeps the structure and emphasis of what a word processor copied. The editor drops its fonts and colours. */
export function cleanPaste(html: string): string {
  // The content security policy refuses style attributes even in a document that is only parsed.
  const inert = html.replace(UNSEEN, '').replace(TAG, (tag) => tag.replace(/\sstyle=/gi, ' data-style='));
  const { body } = new DOMParser().parseFromString(inert, 'text/html');
  for (const paragraph of body.querySelectorAll('p')) if (levelOf(paragraph) > 0) rebuildList(paragraph);
  for (const element of body.querySelectorAll('[data-style]')) restoreEmphasis(element);
  for (const spacer of body.querySelectorAll('p[class^="Mso"]')) if (!spacer.textContent.trim()) spacer.remove();
  return body.innerHTML;
}
