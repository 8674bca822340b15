import type { Span } from '#contract/document';

export interface Selection {
  span: Span;
  text: string;
}

/** What is selected inside a viewer, as a stretch of the text. Each run of text carries `data-start`. */
export function selectedSpan(viewer: HTMLElement): Span | null {
  const selection = window.getSelection();
  if (!selection || selection.isCollapsed || !viewer.contains(selection.anchorNode)) return null;
  const range = selection.getRangeAt(0);
  const runs = [...viewer.querySelectorAll<HTMLElement>('[data-start]')].filter((run) => range.intersectsNode(run));
  const [first, last] = [runs[0], runs.at(-1)];
  if (!first || !last) return null;
  // A PDF's unseen words only roughly cover the drawn letters, so there a selection takes whole words.
  const isExact = first.closest('[data-whole-words]') === null;
  const start =
    Number(first.dataset.start) + (isExact && range.startContainer === first.firstChild ? range.startOffset : 0);
  const end =
    Number(last.dataset.start) +
    (isExact && range.endContainer === last.firstChild ? range.endOffset : last.textContent.trimEnd().length);
  return start < end ? { start, end } : null;
}
