import type { TransferTool } from '#contract/findings';
import type { InfoRules } from '#contract/flag-settings';
import { INSIGHTS, TEXT_INSIGHT_IDS, type TextInsightId } from '#contract/rules/insights';
import type { Facts, Raised } from './raised';

export const INVALID_TOOLS = new Set<string>(['includes_old_SSC', 'includes_privacy_shield'] satisfies TextInsightId[]);
const VALID_TOOLS = new Set<TransferTool['tool']>(['scc_2021', 'bcr', 'dpf']);

export function insightFlags({ summary }: Facts, rules: InfoRules): Raised[] {
  const hasValidTool = summary.transfer_tools.some((tool) => VALID_TOOLS.has(tool));
  return TEXT_INSIGHT_IDS.filter((id) => summary.insights[id].value === rules[id].when).map((id): Raised => {
    const { level, when } = rules[id];
    const { name, desc } = INSIGHTS[id];
    const flag = { item: id, level, basis: 'preference', title: name, detail: desc, cause: String(when) } as const;
    if (!when) return { ...flag, title: `${name}: not found`, detail: `We look for this: ${desc}` };
    if (!INVALID_TOOLS.has(id)) return flag;
    if (!hasValidTool) return { ...flag, basis: 'law', cause: 'sole tool' };
    return {
      ...flag,
      level: level === 'off' ? level : 'low',
      detail: `${desc} It also names a valid transfer tool, so the wording may only be out of date.`,
    };
  });
}
