import { z } from 'zod';
import { correction, correctionReason, type Correction, type FindingId } from '#contract/corrections';
import type { Findings } from '#contract/findings';
import { isClauseId, isInsightId } from '#contract/rules/answers';
import { periodValues } from '#src/shared/period-fields';

const typedPeriod = z.object({ amount: z.string(), unit: z.string() });
type TypedPeriod = z.infer<typeof typedPeriod>;

/** What the correction form holds. Each kind of finding uses a few of the fields. */
const typed = z.object({
  finding: z.custom<FindingId>(),
  reason: correctionReason,
  answer: z.string(),
  time_period: typedPeriod,
  objection_period: typedPeriod,
  backup_period: typedPeriod,
  present: z.array(z.string()),
  region: z.string(),
  parties: z.array(z.object({ name: z.string(), role: z.string() })),
  tools: z.array(z.string()),
});
export type TypedCorrection = z.infer<typeof typed>;

export const FOLLOWS_MAIN_AGREEMENT = 'main agreement';

export function kindOf(id: FindingId): Correction['kind'] {
  if (isClauseId(id)) return 'clause';
  if (isInsightId(id)) return 'insight';
  if (id === 'parties') return 'parties';
  if (id === 'transfer_tools') return 'tools';
  return id.endsWith('_date') ? 'date' : 'place';
}

const periodOf = ({ amount, unit }: TypedPeriod): object | null =>
  amount.trim() ? { amount: Number(amount.replace(',', '.')), unit } : null;

/** The form's fields, filled with what the finding says now. */
export function typedCorrectionOf({ clauses, insights, dpa_info }: Findings, finding: FindingId): TypedCorrection {
  const insight = isInsightId(finding) ? insights[finding] : undefined;
  const fields = {
    finding,
    reason: '',
    answer: insight?.value ? 'yes' : 'no',
    present: isClauseId(finding)
      ? Object.keys(clauses[finding].elements).filter((letter) => clauses[finding].elements[letter])
      : [],
    region: '',
    time_period: periodValues(insight?.time_period),
    objection_period: periodValues(insight?.objection_period),
    backup_period: periodValues(insight?.backup_period),
    // One empty row more, for a party that was missed; and never fewer than two.
    parties: Array.from({ length: Math.max(2, dpa_info.parties.length + 1) }, (_, index) => {
      const party = dpa_info.parties[index];
      return { name: party?.name ?? party?.label ?? '', role: party?.role ?? '' };
    }),
    tools: dpa_info.transfer_tools.map(({ tool }) => tool),
  };
  if (isClauseId(finding)) return { ...fields, answer: clauses[finding].status };
  if (isInsightId(finding) || finding === 'parties' || finding === 'transfer_tools') return fields;
  const fact = dpa_info[finding];
  if ('date' in fact) return { ...fields, answer: fact.date ?? '' };
  return {
    ...fields,
    answer: fact.country ?? (fact.follows_main_agreement ? FOLLOWS_MAIN_AGREEMENT : ''),
    region: fact.region ?? '',
  };
}

function valuesOf({ finding, answer, present, region, parties, tools, ...periods }: TypedCorrection): object {
  const follows_main_agreement = answer === FOLLOWS_MAIN_AGREEMENT;
  const country = follows_main_agreement ? null : answer || null;
  return {
    clause: { status: answer, present },
    insight: {
      value: answer === 'yes',
      time_period: periodOf(periods.time_period),
      objection_period: periodOf(periods.objection_period),
      backup_period: periodOf(periods.backup_period),
    },
    date: { date: answer || null },
    place: { country, region: (country && region) || null, follows_main_agreement },
    parties: {
      parties: parties.filter(({ name }) => name.trim()).map(({ name, role }) => ({ name, role: role || null })),
    },
    tools: { tools },
  }[kindOf(finding)];
}

export const correctionForm = typed.transform((fields, context) => {
  const { data, error } = correction.safeParse({
    kind: kindOf(fields.finding),
    finding: fields.finding,
    ...valuesOf(fields),
  });
  if (data) return { correction: data, reason: fields.reason };
  for (const { message, path } of error.issues)
    context.addIssue({ code: 'custom', message, path: path[0] === 'date' ? ['answer'] : path });
  return z.NEVER;
});
