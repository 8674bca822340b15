import type { Statement } from './contract';
import type { Marker } from './numbering';

const DEEPEST = 3;
const ENDS_A_SENTENCE = /[.!?]["”’»)]?$/;

interface OpenList {
  leadIn: Statement;
  /** How the lead-in's own passage is numbered, and how its items are once the first is seen. */
  style: string;
  itemStyle: string | null;
}

/** Follows which lists are open, so that each item can be read with the words that introduce it. */
export class LeadIns {
  private open: OpenList[] = [];
  private previous = '';

  /** The lead-ins of the next passage. */
  enter(text: string, marker: Pick<Marker, 'style' | 'isFirst'>): Statement[] {
    for (let list = this.open.at(-1); list && !this.belongs(list, text, marker); list = this.open.at(-1)) {
      this.open.pop();
    }
    const list = this.open.at(-1);
    if (list) list.itemStyle ??= marker.style;
    this.previous = text;
    return this.open.slice(-DEEPEST).map(({ leadIn }) => leadIn);
  }

  /** Takes a passage's last statement as a lead-in if it is left unfinished. */
  offer(statement: Statement, style: string, next: string): void {
    const { text } = statement;
    const breaksOff = !ENDS_A_SENTENCE.test(text) && !/(?:;|; \p{L}{1,4}|; and\/or)$/u.test(text.slice(-10));
    const introduces = /[:—–]$/.test(text) || (breaksOff && /^(?:\(?\w{1,3}[.)] |\W )?\p{Ll}/u.test(next));
    if (!introduces) return;
    this.open = [...this.open.slice(-2 * DEEPEST), { leadIn: statement, style, itemStyle: null }];
  }

  close(): void {
    this.open = [];
  }

  private belongs(list: OpenList, text: string, { style, isFirst }: Pick<Marker, 'style' | 'isFirst'>): boolean {
    if (list.itemStyle === null) return style === '' || style !== list.style || isFirst;
    if (style === '') {
      const runsOn = /^\p{Ll}/u.test(text) || (!ENDS_A_SENTENCE.test(this.previous) && !text.endsWith(':'));
      return list.itemStyle === '' && runsOn;
    }
    if (style === list.itemStyle) return true;
    const isOuter = style === list.style || this.open.some((other) => other !== list && other.itemStyle === style);
    return !isOuter && !style.startsWith('decimal') && list.itemStyle !== '';
  }
}
