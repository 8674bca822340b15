import type { Passage } from '#contract/document';
import { actorOf } from './actors';
import type { Statement } from './contract';
import { has } from './cue';
import { definitionIn } from './definitions';
import type { Glossary } from './glossary';
import type { Grammar } from './grammar';
import { HeadingPath, headingRank, isRunInHeading, RUN_IN_RANK } from './headings';
import { LeadIns } from './lead-ins';
import { type Marker, markerOf } from './numbering';
import { type Sentence, sentencesOf } from './sentences';
import { spaced, wordsOf } from './words';

const TABLE_HEAD_RANK = RUN_IN_RANK + 1;
const LONGEST_TABLE_HEAD = 200;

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
  private runInStyle = '';

  constructor(
    private grammar: Grammar,
    private glossary: Glossary,
  ) {}

  read(line: Line, next: string): void {
    const { text, passage } = line;
    const marker = markerOf(text, passage, this.lastLetter);
    this.lastLetter = marker.letter || this.lastLetter;
    const leadIns = this.lists.enter(text, passage.kind === 'row' ? 'row' : marker.style);
    if (passage.kind !== 'row') this.headings.closeFrom(TABLE_HEAD_RANK);
    if (marker.style === this.runInStyle && leadIns.length === 0) this.headings.closeFrom(RUN_IN_RANK);

    const rank = headingRank(text, passage, marker, this.grammar, leadIns.length > 0);
    if (rank === null) return this.readSentences(line, marker, leadIns, next);
    this.lists.close();
    this.headings.open(rank, this.add(line, { start: 0, end: text.length }, 'heading', []).own);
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
      else if (mayBeTitle && isRunInHeading(words, this.grammar)) {
        this.headings.open(RUN_IN_RANK, this.add(line, sentence, 'heading', []).own);
        this.runInStyle = marker.style;
        continue;
      } else if (!underDefinitions && !sentence.continues) kind = 'body';
      const leadIns: Statement[] = sentence.continues && opening ? [...listLeadIns, opening] : listLeadIns;
      const statement = this.add(line, sentence, leadIns.at(-1)?.kind === 'definition' ? 'definition' : kind, leadIns);
      if (!sentence.continues) opening = statement;
    }
    const last = this.statements.at(-1);
    if (!last || !opening) return;
    if (!isRow) this.lists.offer(last, marker.style, next);
    else if (line.passage.level === 1 && line.text.length <= LONGEST_TABLE_HEAD) {
      this.headings.open(TABLE_HEAD_RANK, last.own);
    }
  }

  private add(line: Line, at: Omit<Sentence, 'continues'>, kind: Statement['kind'], leadIns: Statement[]): Statement {
    const text = line.text.slice(at.start, at.end);
    const words = wordsOf(text);
    const own = this.glossary.resolve(words);
    const plain = spaced(words).toLowerCase();
    const before = (form: (leadIn: Statement) => string): string => leadIns.map((l) => form(l).trimEnd()).join('');
    const statement: Statement = {
      index: this.statements.length,
      passage: line.index,
      kind,
      text,
      span: { start: line.passage.start + at.start, end: line.passage.start + at.end },
      leadIns,
      plain: before((leadIn) => spaced(wordsOf(leadIn.text)).toLowerCase()) + plain,
      normal: before((leadIn) => leadIn.own) + own,
      own,
      heading: this.headings.nearest,
      headings: this.headings.all,
      actor: kind === 'body' ? actorOf(own, leadIns, this.grammar) : null,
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
