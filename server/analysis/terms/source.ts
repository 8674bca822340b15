import type { Span } from '#contract/document';
import type { Contract, Statement } from '../structure/contract';
import { type Cue, findAll, has } from '../structure/cue';
import { plainForm } from '../structure/words';
import type { FactCues, InsightCues } from './cues';
import { TERM_LANGUAGES } from './languages/term-languages';
import type { Words } from './values/words';

/** A contract with the wording of its language. */
export interface Source {
  contract: Contract;
  /** Without the contents page and the options that were left unticked. */
  statements: Statement[];
  /** Those of them that can bind a party. */
  body: Statement[];
  cues: InsightCues & FactCues;
  words: Words;
}

const UNTICKED = /(?:^|\] |\t)(?:[☐□]|\[ \])(?![^☒☑]*[☒☑])/;

export function sourceOf(contract: Contract): Source {
  const { insights, facts, words } = TERM_LANGUAGES[contract.language];
  const statements = contract.statements.filter(
    (statement) =>
      statement.kind !== 'contents' && ![statement, ...statement.leadIns].some(({ text }) => UNTICKED.test(text)),
  );
  const body = statements.filter(({ kind }) => kind === 'body');
  return { contract, statements, body, cues: { ...insights, ...facts }, words };
}

export interface Sides {
  before: string;
  after: string;
}

/** The plain words on either side of a stretch of a statement's text, with its lead-ins first. */
export function sidesOf({ text, leadIns }: Statement, { start, end }: Span): Sides {
  return {
    before: plainForm([...leadIns.map((leadIn) => leadIn.text), text.slice(0, start)].join(' ')),
    after: plainForm(text.slice(end)),
  };
}

/** The words on either side of each occurrence of a cue in a statement's `plain` or `normal` form. */
export function mentionsIn(text: string, cue: Cue): (Sides & { words: string })[] {
  return findAll(text, cue).map(({ words, start, end }) => ({
    words: ` ${words} `,
    before: text.slice(0, start + 1),
    after: text.slice(end - 1),
  }));
}

/** The statements just before one, nearest last. */
export function preceding({ contract }: Source, { index }: Statement, count: number): Statement[] {
  return contract.statements.slice(Math.max(0, index - count), index);
}

/** The two sentences before a statement in its paragraph, on which it may lean for its subject. */
export function earlierInPassage(source: Source, statement: Statement): Statement[] {
  return preceding(source, statement, 2).filter(({ passage }) => passage === statement.passage);
}

/** Whether a cue occurs in a statement, in its heading or just before it in its paragraph. */
export function isAbout(source: Source, statement: Statement, topic: Cue): boolean {
  const earlier = earlierInPassage(source, statement).map(({ own }) => own);
  return [statement.normal, statement.heading, ...earlier].some((text) => has(text, topic));
}

/** The parties' own words prevail over the standard clauses that they attach. */
export function ownWordsFirst(statements: Statement[]): Statement[] {
  return statements.toSorted((a, b) => Number(a.inScc) - Number(b.inScc));
}
