import type { Focus } from './use-document-focus';

const PAGE_GAP = 16;

function scrollToElement(scroller: HTMLElement, element: Element, gap: number): void {
  scroller.scrollTop += element.getBoundingClientRect().top - scroller.getBoundingClientRect().top - gap;
}

export function scrollToPage(scroller: HTMLElement, page: number): void {
  const sheets = scroller.querySelectorAll('[data-page]');
  const sheet = sheets[Math.min(page, sheets.length) - 1];
  if (sheet) scrollToElement(scroller, sheet, PAGE_GAP);
}

function wordAt(scroller: HTMLElement, page: number, at = -1): Element | undefined {
  const words = scroller.querySelectorAll<HTMLElement>(`[data-page="${page}"] [data-start]`);
  return [...words].findLast(({ dataset }) => Number(dataset.start) <= at);
}

/** Goes to the page at once, and on to the highlight when that has been drawn. Gives the function that stops waiting. */
export function scrollToFocus(scroller: HTMLElement, { page, spans, at }: Focus): () => void {
  scrollToPage(scroller, page);
  const observer = new MutationObserver(reachMark);
  function reachMark(): void {
    const mark = scroller.querySelector(`[data-page="${page}"] mark`);
    if (!mark) return;
    observer.disconnect();
    scrollToElement(scroller, wordAt(scroller, page, at) ?? mark, scroller.clientHeight / 4);
  }
  if (spans.length > 0) {
    observer.observe(scroller, { childList: true, subtree: true });
    reachMark();
  }
  return () => observer.disconnect();
}

/** The page a third of the way down the view. */
export function pageInView(scroller: HTMLElement): number {
  const line = scroller.getBoundingClientRect().top + scroller.clientHeight / 3;
  const sheets = [...scroller.querySelectorAll('[data-page]')];
  return sheets.findIndex((sheet) => sheet.getBoundingClientRect().bottom > line) + 1 || sheets.length;
}
