import { GRAMMARS } from '../../languages/grammars';
import type { Statement } from '../../structure/contract';
import { anyOf, has } from '../../structure/cue';
import { PRINTED_UK_ADDENDUM, TOOL_NAMES, UK_CLAUSES } from '../languages/law-names';
import { earlierInPassage, preceding, type Source } from '../source';

/** In statements: how far an annex's title, and the UK Addendum's own wording, are looked for. */
const ANNEX_REACH = 150;
const NEIGHBOURS = 8;
const LETTERED_ITEM = /^\(?\p{Ll}/u;

/** "Clause 17: option 1 applies. The law is that of Ireland." spreads one choice over several sentences. */
export function completesSccs(source: Source, statement: Statement): boolean {
  return [statement, ...earlierInPassage(source, statement)].some(({ plain }) =>
    has(plain, source.cues.forum.sccClause),
  );
}

function annexTitle(source: Source, statement: Statement): string {
  const { annexHeading } = GRAMMARS[source.contract.language];
  const isTitle = ({ kind, plain }: Statement): boolean => kind === 'heading' && has(plain, annexHeading);
  return preceding(source, statement, ANNEX_REACH).findLast(isTitle)?.plain ?? '';
}

/** Clauses 17 and 18, and their UK and Swiss variants, govern exported data and not the contract. */
export function isForTransfers(source: Source, statement: Statement, reliesOnSccs: boolean): boolean {
  const { transfers, forum } = source.cues;
  const { plain, heading, headings, inAnnex, index } = statement;
  const tools = anyOf(transfers.scc, transfers.transfer, TOOL_NAMES.uk_addendum, TOOL_NAMES.uk_idta, UK_CLAUSES);
  const isAside = has(plain, `(${forum.aside}) ~12 (${forum.sccClause} | ${transfers.scc})`);
  if (isAside && has(plain, anyOf(forum.thisContract, forum.followsMain))) return false;
  // A contract's own clause 17 may well be its governing law, too.
  if (has(plain, forum.thisContract)) return reliesOnSccs && has(plain, forum.sccClause);
  if (has(plain, forum.sccClause)) return true;
  if (inAnnex && has(headings + annexTitle(source, statement), tools)) return true;
  const neighbours = source.contract.statements.slice(Math.max(0, index - NEIGHBOURS), index + NEIGHBOURS);
  if (neighbours.some((other) => has(other.plain, PRINTED_UK_ADDENDUM))) return true;
  if (reliesOnSccs && has(plain, forum.theClauses)) return true;
  const followsSccs = preceding(source, statement, 2).some(
    (other) =>
      (other.passage === statement.passage || LETTERED_ITEM.test(statement.text)) && has(other.plain, transfers.scc),
  );
  if (followsSccs && !has(heading, forum.lawHeading) && !has(plain, forum.followsMain)) return true;
  return has(plain, tools) || has(heading, tools) || completesSccs(source, statement);
}
