import type { Evidence } from '#contract/findings';
import { formatPeriod, TAG_LABELS } from '#contract/rules/finding-words';
import { has } from '../structure/cue';
import { plainForm } from '../structure/words';
import { bestFor } from './clauses';
import { PART_OF_CONTRACT } from './cues';
import { cite, citeFinding, isCorrected, quoting, type Answerer } from './dossier';

const BLANK = /\{[\w ]+\}|\[(?:insert|enter|name|date|customer|company)[^\]]*\]|_{4,}/i;

export const isInForce: Answerer = (dossier) => {
  const dated = dossier.dpa?.findings.dpa_info.effective_date;
  if (!dated) return undefined;
  const notice = 'Proviso cannot see whether it was signed or accepted.';
  if (dated.date) {
    const answer = dated.date <= dossier.today ? 'signed' : 'draft';
    return { answer, notice, sources: citeFinding(dossier, 'effective_date', dated.evidence.slice(0, 1)) };
  }
  // A form that nobody has filled in binds nobody.
  if (dossier.lines.some(({ text }) => BLANK.test(text))) return undefined;
  const line = dossier.lines.slice(0, 15).find(({ plain }) => has(plain, PART_OF_CONTRACT));
  return line && { answer: 'signed', notice, sources: cite(line) };
};

export const subprocessorApproval: Answerer = (dossier) => {
  if (!dossier.dpa) return undefined;
  const { insights, clauses } = dossier.dpa.findings;
  const { prior_permission_new_subprocessor: permission, prior_notification_new_subprocessor: notification } = insights;
  if (permission.value && !notification.value) {
    const isBan = permission.details.some(({ value }) => value === 'No sub-processing');
    const sources = citeFinding(dossier, 'prior_permission_new_subprocessor', permission.evidence.slice(0, 2));
    return { answer: isBan ? 'forbidden' : 'specific', sources };
  }
  const clause = clauses.subprocessing_new_subproccesors;
  if (permission.value || !notification.value || clause.status !== 'met') return undefined;
  const evidence = [...notification.evidence.slice(0, 1), ...bestFor(clause, ['b'])];
  return { answer: 'general', sources: citeFinding(dossier, 'prior_notification_new_subprocessor', evidence) };
};

const TRIGGERS: Partial<Record<string, string>> = {
  awareness: ' of becoming aware of it',
  confirmation: ' of confirming it',
  suspicion: ' of suspecting it',
  occurrence: ' of its occurrence',
};

export const breachNotice: Answerer = (dossier) => {
  if (!dossier.dpa) return undefined;
  const id = 'includes_breach_notification_time_period';
  const { time_period, evidence, tags } = dossier.dpa.findings.insights[id];
  if (time_period) {
    const limit = `Within ${formatPeriod(time_period)}${TRIGGERS[time_period.trigger ?? ''] ?? ''}`;
    const answer = `${limit}${tags.includes('soft') ? ', where feasible' : ''}.`;
    const notice = tags.includes('conflict') ? `${TAG_LABELS.conflict}.` : undefined;
    return { answer, notice, sources: citeFinding(dossier, id, evidence.slice(0, 1)) };
  }
  const clause = dossier.dpa.findings.clauses.security_incidents;
  if (!clause.elements.a) return undefined;
  const sources = citeFinding(dossier, 'security_incidents', bestFor(clause, [clause.elements.b ? 'b' : 'a']));
  const speed = /without (?:undue |unreasonable )?delay|promptly|immediately/i.exec(sources.at(-1)?.quote ?? '')?.[0];
  if (!speed || has(plainForm(sources.at(-1)?.quote ?? ''), 'hours | days')) return quoting(sources);
  return { answer: `${speed.charAt(0).toUpperCase()}${speed.slice(1)}. No fixed limit was found in the DPA.`, sources };
};

export const deletion: Answerer = (dossier) => {
  const clause = dossier.dpa?.findings.clauses.deletion_of_data;
  if (!dossier.dpa || !clause?.elements.a || clause.disagreement) return undefined;
  const id = 'delete_data_does_contract_specify_time_period';
  const { time_period, evidence } = dossier.dpa.findings.insights[id];
  const passages = [
    ...bestFor(clause, ['a', 'b', 'c']),
    ...evidence.slice(0, 2),
    ...clause.downgrades.flatMap((remark) => remark.evidence),
  ];
  const isOwn = ({ spans }: Evidence): boolean =>
    dossier.lines.some(({ paper, span }) => paper.document === dossier.dpa?.document && span.end === spans.at(-1)?.end);
  // Printed standard clauses are quoted only where the parties' own terms lack the duty.
  const hasOwnDuty = bestFor(clause, ['a']).some(isOwn);
  const inOrder = passages
    .filter(
      (passage) =>
        (!hasOwnDuty || isOwn(passage)) && !has(plainForm(passage.quote), 'transfer (mechanism* | solution*)'),
    )
    .sort((one, other) => (one.spans.at(-1)?.start ?? 0) - (other.spans.at(-1)?.start ?? 0));
  const sources = citeFinding(dossier, id, inOrder);
  // The wording that a person has overruled would contradict them.
  if (time_period && isCorrected(dossier, id))
    return { answer: `It is deleted or returned within ${formatPeriod(time_period)}.`, sources };
  return quoting(sources);
};
