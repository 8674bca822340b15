import type { ClauseFinding, Findings, TransferTool } from '#contract/findings';
import { byId } from '#contract/rules/by-id';
import { CLAUSE_IDS, type ClauseId } from '#contract/rules/clauses';
import { CHECKS } from './checks/checks';
import { grade } from './grading/grade';
import type { Search } from './grading/search';
import type { Wording } from './languages/wording';
import type { Contract } from './structure/contract';

export function everyClause(finding: (id: ClauseId) => ClauseFinding): Findings['clauses'] {
  return byId(CLAUSE_IDS, finding);
}

/** Modules 2 and 3 hold Article 28's terms; between a controller and a processor, unnamed modules are one of them. */
function coversArticle28({ tool, modules }: TransferTool): boolean {
  if (tool === 'scc_article_28') return true;
  return tool === 'scc_2021' && (modules.length === 0 || modules.includes(2) || modules.includes(3));
}

export function reviewClauses(
  contract: Contract,
  search: Search,
  wording: Wording,
  { insights, dpa_info }: Pick<Findings, 'insights' | 'dpa_info'>,
): Findings['clauses'] {
  const setting = {
    contract,
    sccsByReference: dpa_info.transfer_tools.some(coversArticle28) && !contract.statements.some(({ inScc }) => inScc),
    sccsPrevail: search.containing(wording.common.sccsPrevail).length > 0,
  };
  const allTopics = [...new Set(CLAUSE_IDS.map((id) => wording[CHECKS[id].subject].topic))];
  return everyClause((id) => {
    const { check, subject } = CHECKS[id];
    const { topic } = wording[subject];
    const focused = search.focusedOn(topic, allTopics);
    return grade(check(focused, wording, insights), { ...setting, search: focused, topic });
  });
}
