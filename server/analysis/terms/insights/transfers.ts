import type { InsightFinding, TransferTool } from '#contract/findings';
import type { Reliance } from '../facts/transfers';
import { OLD_DECISIONS, OLD_SCC_SCOPES, SHIELD_FRAMEWORKS } from '../languages/law-names';
import type { Source } from '../source';
import { detail, finding, namesIn } from './finding';

const VERSIONS: Partial<Record<TransferTool['tool'], string>> = {
  scc_2021: '2021',
  scc_old: 'Before 2021',
  scc_unspecified: 'Unspecified',
};

export function sccs(source: Source, tools: Reliance[]): InsightFinding {
  const sets = tools.filter(({ tool }) => tool in VERSIONS);
  const hasAddendum = sets.length > 0 && tools.some(({ tool }) => tool === 'uk_addendum');
  const versions = sets.flatMap(({ tool }) => VERSIONS[tool] ?? []);
  const modules = sets.flatMap((set) => set.modules.map(String));
  const statements = sets.flatMap((set) => set.statements);
  return finding(source, statements, {
    details: [
      ...detail('Version', versions),
      ...detail('Modules', modules),
      ...detail('UK Addendum', hasAddendum ? ['Yes'] : []),
    ],
  });
}

export function oldSccs(source: Source, tools: Reliance[]): InsightFinding {
  const statements = tools.find(({ tool }) => tool === 'scc_old')?.statements ?? [];
  const texts = statements.map(({ plain }) => plain);
  const scope = namesIn(texts.slice(0, -1), OLD_SCC_SCOPES);
  return finding(source, statements, {
    details: [...detail('Decision', namesIn(texts, OLD_DECISIONS)), ...detail('Named for', scope)],
  });
}

export function privacyShield(source: Source, tools: Reliance[]): InsightFinding {
  const statements = tools.find(({ tool }) => tool === 'privacy_shield')?.statements ?? [];
  const texts = statements.map(({ plain }) => plain);
  return finding(source, statements, { details: detail('Framework', namesIn(texts, SHIELD_FRAMEWORKS)) });
}
