import type { Statement } from './contract';
import { has } from './cue';
import type { Grammar } from './grammar';

const CONTENTS_LINE = /(?:\.{4}|…{2}|(?:\. ){4}|\t) ?\d{1,3}$/;
const MOST_RECITALS = 15;
/** How soon after the first standard clause a later one must follow. */
const SCC_REACH = 80;

function isAnnexHeading(statement: Statement, grammar: Grammar): boolean {
  return statement.kind === 'heading' && has(statement.plain, grammar.annexHeading);
}

function markPrintedSccs(statements: Statement[], grammar: Grammar): void {
  let inScc = false;
  for (const statement of statements) {
    if (isAnnexHeading(statement, grammar)) inScc = false;
    else if (!inScc && statement.kind !== 'contents' && has(statement.own, grammar.firstSccClause)) {
      const following = statements.slice(statement.index, statement.index + SCC_REACH);
      inScc = following.some(({ text, plain }) => text.length < 80 && has(plain, grammar.laterSccClause));
    }
    statement.inScc = inScc;
  }
}

/** Marks what depends on a statement's neighbours: contents, recitals, annexes and printed standard clauses. */
export function markRegions(statements: Statement[], grammar: Grammar): void {
  let inAnnex = false;
  let recitalsLeft = 0;
  let hasBody = false;
  const lastHeadingAt = new Map(
    statements.filter(({ kind }) => kind === 'heading').map(({ own, index }) => [own, index]),
  );
  for (const statement of statements) {
    const { kind, text, plain } = statement;
    const foretellsHeading =
      kind === 'body' && !inAnnex && !statement.isRow && (lastHeadingAt.get(statement.own) ?? 0) > statement.index;
    if (foretellsHeading || (text.length < 200 && CONTENTS_LINE.test(text) && !statement.isRow))
      statement.kind = 'contents';
    else if (kind === 'heading') {
      inAnnex ||= hasBody && isAnnexHeading(statement, grammar);
      recitalsLeft = has(plain, grammar.recitalsHeading) ? MOST_RECITALS : 0;
    } else if (kind === 'body') {
      hasBody ||= text.length > 150;
      if (recitalsLeft > 0 && has(plain, grammar.operativeWords)) recitalsLeft = 0;
      if (recitalsLeft-- > 0 || has(plain, grammar.recital)) statement.kind = 'recital';
    }
    statement.inAnnex = inAnnex;
  }
  markPrintedSccs(statements, grammar);
}
