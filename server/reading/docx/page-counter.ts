import type { Element } from 'domhandler';
import { valueOf } from './xml';

/** Counts page breaks: those that the author made, and those that Word recorded when it last laid the file out. */
export class PageCounter {
  hasRecordedBreaks = false;
  #pending = 0;
  #isAtTop = true;

  /** `sections` are all the document's, in order: each says how it starts, but stands at its own end. */
  constructor(private readonly sections: Element[]) {}

  add(kind: 'page' | 'recorded'): void {
    this.hasRecordedBreaks ||= kind === 'recorded';
    // Word also records the break that the author has just made.
    if (kind === 'page' || !this.#isAtTop) this.#pending++;
    this.#isAtTop = true;
  }

  ensureBreak(): void {
    if (!this.#isAtTop) this.add('page');
  }

  endSection(section: Element): void {
    const start = valueOf(this.sections[this.sections.indexOf(section) + 1], 'type');
    if (start !== 'continuous' && start !== 'nextColumn') this.ensureBreak();
  }

  sawText(): void {
    this.#isAtTop = false;
  }

  /** The breaks since this was last asked. */
  take(): number {
    const breaks = this.#pending;
    this.#pending = 0;
    return breaks;
  }
}
