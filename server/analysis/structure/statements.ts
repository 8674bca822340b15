import type { Passage } from '#contract/document';
import { actorsOf } from './actors';
import type { Statement } from './contract';
import { findAll, has } from './cue';
import { definitionIn } from './definitions';
import type { Glossary } from './glossary';
import type { Grammar } from './grammar';
import { HeadingPath, headingRank, isRunInHeading, RUN_IN_RANK } from './headings';
import { inlineItems, labelOf, withoutReferenceTitles } from './inline';
import { LeadIns } from './lead-ins';
import { type Marker, markerOf } from './numbering';
import { type Sentence, sentencesOf } from './sentences';
import { plainForm, wordsOf } from './words';

const TABLE_HEAD_RANK = RUN_IN_RANK + 1;
const LONGEST_TABLE_HEAD = 200;
/** Such as "Customer Obligations and Warranties". */
const MOST_WORDS_OF_A_PARTY_TITLE = 5;

export interface Line {
  index: number;
  passage: Passage;
  text: string;
}

class StatementReader {
  readonly statements: Statement[] = [];
  private headings = new HeadingPath();
  private lists = new LeadIns();
  private lastLetter = '';
  private runIn: Pick<Marker, 'style' | 'depth'> = { style: '', depth: 0 };

  constructor(
    private grammar: Grammar,
    private glossary: Glossary,
  ) {}

  read(line: Line, next: string): void {
    const { text, passage } = line;
    // After "(h) …:" comes the Roman (i), not the letter.
    const opensList = this.statements.at(-1)?.text.endsWith(':');
    const marker = markerOf(text, passage, opensList ? '' : this.lastLetter);
    this.lastLetter = marker.letter || this.lastLetter;
    const leadIns = this.lists.enter(text, passage.kind === 'row' ? { style: 'row', isFirst: true } : marker);
    if (passage.kind !== 'row') this.headings.closeFrom(TABLE_HEAD_RANK);
    if (leadIns.length === 0 && passage.kind !== 'row' && this.endsRunIn(marker)) this.headings.closeFrom(RUN_IN_RANK);

    const rank = headingRank(text, passage, marker, this.grammar, leadIns.length > 0);
    if (rank === null) return this.readSentences(line, marker, leadIns, next);
    this.lists.close();
    this.headings.open(
      rank,
      this.add(line, { start: 0, end: text.length }, 'heading', []).own,
      marker.depth > 0 ? marker.style : null,
    );
  }

  private endsRunIn({ style, depth }: Marker): boolean {
    return style === this.runIn.style || (depth > 0 && depth <= this.runIn.depth);
  }

  private openRunIn(normal: string, marker: Marker): void {
    this.headings.closeSibling(marker.style);
    this.headings.open(RUN_IN_RANK, normal);
    this.runIn = marker;
  }

  private readSentences(line: Line, marker: Marker, listLeadIns: Statement[], next: string): void {
    const sentences = sentencesOf(line.text);
    const isRow = line.passage.kind === 'row';
    const underDefinitions = has(this.headings.nearest, this.grammar.definitionsHeading);
    let kind: Statement['kind'] = 'body';
    let opening: Statement | null = null;
    for (const [place, sentence] of sentences.entries()) {
      const words = line.text.slice(place === 0 ? marker.length : sentence.start, sentence.end);
      const mayBeTitle = place === 0 && sentences.length > 1 && !isRow && !sentences[1]?.continues;
      if (definitionIn(words, this.grammar, underDefinitions && place === 0)) kind = 'definition';
      else if (mayBeTitle && isRunInHeading(words, this.grammar) && !this.isClause(words)) {
        this.openRunIn(this.add(line, sentence, 'heading', []).own, marker);
        continue;
      } else if (!underDefinitions && !sentence.continues) kind = 'body';
      const label = place === 0 && kind === 'body' && !isRow && listLeadIns.length === 0 ? labelOf(words) : null;
      if (label && isRunInHeading(label, this.grammar)) this.openRunIn(this.normalForm(label), marker);
      // Only an item's first sentence completes its lead-in, unless the later ones are mere phrases.
      const standsAlone: boolean = opening !== null && has(plainForm(words), this.grammar.verb);
      const inherited = standsAlone ? [] : listLeadIns;
      const leadIns: Statement[] = sentence.continues && opening ? [...opening.leadIns, opening] : inherited;
      const statement = this.add(line, sentence, leadIns.at(-1)?.kind === 'definition' ? 'definition' : kind, leadIns);
      if (!sentence.continues) opening = statement;
    }
    const last = this.statements.at(-1);
    if (!last || !opening) return;
    if (!isRow) this.lists.offer(last, marker.style, next);
    else if (line.passage.level === 1 && line.text.length <= LONGEST_TABLE_HEAD) {
      const cells = line.text.split('\t').map((cell) => this.normalForm(cell));
      this.headings.open(TABLE_HEAD_RANK, cells.join('|'));
    }
  }

  /** A short sentence may use a verb that the grammar does not list; a title does not open with a party's deed. */
  private isClause(words: string): boolean {
    const [subject] = findAll(this.normalForm(words), this.grammar.subject);
    return subject !== undefined && wordsOf(words).length > MOST_WORDS_OF_A_PARTY_TITLE;
  }

  private normalForm(text: string): string {
    return this.glossary.resolve(wordsOf(text));
  }

  private add(line: Line, at: Omit<Sentence, 'continues'>, kind: Statement['kind'], leadIns: Statement[]): Statement {
    const text = line.text.slice(at.start, at.end);
    const operative = withoutReferenceTitles(
      at.start === 0 ? text.slice(markerOf(text, line.passage, '').length) : text,
    );
    const pieces = inlineItems(operative).map((piece) => this.normalForm(piece));
    const own = pieces.map((piece) => piece.trimEnd()).join('') + ' ';
    const before = leadIns.map((leadIn) => leadIn.own.trimEnd()).join('');
    const [opening = '', ...items] = pieces;
    const statement: Statement = {
      index: this.statements.length,
      passage: line.index,
      kind,
      text,
      span: { start: line.passage.start + at.start, end: line.passage.start + at.end },
      leadIns,
      plain: plainForm(leadIns.map((leadIn) => `${leadIn.text} `).join('') + text),
      normal: before + own,
      own,
      parts: items.map((item) => before + opening.trimEnd() + item),
      heading: this.headings.nearest,
      headings: this.headings.all,
      ...(kind === 'body' ? actorsOf(own, leadIns, this.grammar) : { actor: null, subjects: [] }),
      isRow: line.passage.kind === 'row',
      inAnnex: false,
      inScc: false,
    };
    this.statements.push(statement);
    return statement;
  }
}

export function readStatements(lines: Line[], grammar: Grammar, glossary: Glossary): Statement[] {
  const reader = new StatementReader(grammar, glossary);
  for (const [place, line] of lines.entries()) reader.read(line, lines[place + 1]?.text ?? '');
  return reader.statements;
}
