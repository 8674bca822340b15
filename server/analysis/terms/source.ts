import type { Span } from '#contract/document';
import type { Contract, Statement } from '../structure/contract';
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

/** The statements just before one, nearest last. */
export function preceding({ contract }: Source, { index }: Statement, count: number): Statement[] {
  return contract.statements.slice(Math.max(0, index - count), index);
}

/** The parties' own words prevail over the standard clauses that they attach. */
export function ownWordsFirst(statements: Statement[]): Statement[] {
  return statements.toSorted((a, b) => Number(a.inScc) - Number(b.inScc));
}
