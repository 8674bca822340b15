const BEST_FIRST = ['[data-autofocus]', '[type=radio]:checked', 'input, textarea'];

export function answerControlIn(box: ParentNode | null): HTMLElement | null {
  return BEST_FIRST.map((selector) => box?.querySelector<HTMLElement>(selector)).find(Boolean) ?? null;
}

/** For a button that goes away when it is pressed, and would take the focus with it. */
export function focusAnswer(): void {
  answerControlIn(document.querySelector('form[data-question]'))?.focus();
}
