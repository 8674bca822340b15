import { endsSentence, startsLowerCase } from '../line-shapes';
import type { PageElements } from './page-elements';
import { continuesParagraph, type BodyType } from './paragraphs';
import type { Element, FlowLine } from './reading-order';
import type { TableRow } from './tables';

type Passage = FlowLine[] | TableRow;

/** Adds to a row's last cell the lines that finish it on the next page, and tells how many they are. */
function finishCell(row: Passage | undefined, next: Element[]): number {
  const cell = row && 'cells' in row ? row.cells.findLast((lines) => lines.length > 0) : undefined;
  const last = cell?.at(-1);
  if (!cell || !last || endsSentence(last.text)) return 0;
  let count = 0;
  for (const line of next) {
    if ('cells' in line || Math.abs(line.left - last.left) > line.size || (count === 0 && !startsLowerCase(line.text)))
      break;
    cell.push(line);
    count++;
  }
  return count;
}

/** Gathers lines into paragraphs, across columns and pages. */
export function passagesOf(pages: PageElements[], body: BodyType): Passage[] {
  function extend(passage: Passage | undefined, element: Element | undefined): boolean {
    if (!Array.isArray(passage) || !element || 'cells' in element) return false;
    if (!continuesParagraph(element, passage, body)) return false;
    passage.push(element);
    return true;
  }

  function gather(elements: Element[], into: Passage[]): Passage[] {
    for (const element of elements) {
      if (!extend(into.at(-1), element)) into.push('cells' in element ? element : [element]);
    }
    return into;
  }

  const passages: Passage[] = [];
  /** How many of a page's lines the last passage of the page before has taken. */
  let taken = 0;
  pages.forEach(({ main, asides }, index) => {
    const own = gather(main.slice(taken), taken > 0 ? passages.splice(-1) : []);
    const notes = gather(asides, []);
    // Pages are unbroken stretches of the text, so a page's notes go before the paragraph that leaves it.
    const fillsPage = taken > 0 && own.length === 1;
    const next = pages[index + 1]?.main ?? [];
    taken = notes.length > 0 && fillsPage ? 0 : Number(extend(own.at(-1), next[0])) || finishCell(own.at(-1), next);
    const leaving = taken > 0 ? own.splice(-1) : [];
    passages.push(...own, ...notes, ...leaving);
  });
  return passages;
}
