import { isTag, isText, type ChildNode, type Element } from 'domhandler';
import { parseDocument } from 'htmlparser2';

const BLOCK = /^(p|div|h[1-6]|blockquote|[uo]l|li|table|thead|tbody|tr|t[dh])$/;

function inline(node: ChildNode): string {
  if (isText(node)) return node.data.replace(/[ \t\r\n]+/g, ' ');
  if (!isTag(node)) return '';
  if (node.name === 'br') return '\n';
  const words = node.children.map(inline).join('');
  const address = node.attribs.href?.replace(/^(mailto|tel):/i, '');
  return address && address !== words.trim() ? `${words} (${address})` : words;
}

function list({ name, attribs, children }: Element): string {
  const items = children.filter(isTag).map((item, index) => {
    const marker = name === 'ol' ? `${Number(attribs.start ?? 1) + index}. ` : '- ';
    return (
      marker +
      paragraphs(item.children)
        .join('\n')
        .replaceAll('\n', `\n${' '.repeat(marker.length)}`)
    );
  });
  return items.join('\n');
}

function block(element: Element): string[] {
  if (element.name === 'ul' || element.name === 'ol') return [list(element)];
  if (element.name === 'table') return [paragraphs(element.children).join('\n')];
  if (element.name !== 'tr') return paragraphs(element.children);
  const cells = element.children.filter(isTag).map((cell) => paragraphs(cell.children).join(' '));
  return [cells.join(' | ')];
}

function paragraphs(nodes: ChildNode[]): string[] {
  const found = [''];
  for (const node of nodes) {
    if (isTag(node) && BLOCK.test(node.name)) found.push(...block(node), '');
    else found.push(`${found.pop()}${inline(node)}`);
  }
  return found.map((text) => text.trim()).filter(Boolean);
}

/** Sanitised rich text as a mail's plain part would give it: lists keep their markers, and links their addresses. */
export function htmlToText(html: string): string {
  return paragraphs(parseDocument(html).children).join('\n\n');
}
