import type { PageElements } from './page-elements';
import { continuesParagraph, type BodyType } from './paragraphs';
import type { Element, FlowLine } from './reading-order';
import type { TableRow } from './tables';

type Passage = FlowLine[] | TableRow;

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
  let runsOn = false;
  pages.forEach(({ main, asides }, index) => {
    const own = gather(main.slice(runsOn ? 1 : 0), runsOn ? passages.splice(-1) : []);
    const notes = gather(asides, []);
    // Pages are unbroken stretches of the text, so a page's notes go before the paragraph that leaves it.
    const fillsPage = runsOn && own.length === 1;
    runsOn = (notes.length === 0 || !fillsPage) && extend(own.at(-1), pages[index + 1]?.main[0]);
    const leaving = runsOn ? own.splice(-1) : [];
    passages.push(...own, ...notes, ...leaving);
  });
  return passages;
}
