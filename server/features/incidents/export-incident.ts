import type { BreachEntity } from '#contract/breach-list';
import type { ExportedFile } from '#contract/fields';
import type { Duty } from '#contract/incident-duties';
import type { Incident, OtherNotice } from '#contract/incidents';
import type { NamedEntity } from '#contract/notifications-recipients';
import type { DocumentFormat } from '#contract/reviews';
import { contactInWords, termCaveats, termInWords } from '#contract/rules/breach-words';
import { countOf } from '#contract/rules/count-of';
import { FACTS, PARTIES } from '#contract/rules/incident-parts';
import { INCIDENT_LABELS, MOMENTS, toldWhen } from '#contract/rules/incidents';
import { spellInstant } from '#contract/rules/time-zones';
import { now } from '#server/platform/clock';
import type { Block, Cell } from '#server/platform/documents/blocks';
import { exportDocument } from '#server/platform/documents/export-document';

const heading = (text: string, level: 1 | 2 = 1): Block => ({ kind: 'heading', level, text });
const paragraph = (text: string): Block => ({ kind: 'paragraph', text });
const inLines = (...parts: (string | false | null | undefined)[]): string => parts.filter(Boolean).join('\n');
const section = (title: string, blocks: Block[]): Block[] => (blocks.length > 0 ? [heading(title), ...blocks] : []);

function standingOf({ standing, tellings, is_late, outcome }: Duty, zone: string): Cell {
  if (standing === 'open') return { text: 'Not told', tone: 'bad' };
  return inLines(
    standing === 'told' ? `Told${is_late ? ' late' : ''}` : 'Decided not to notify',
    ...tellings.map((one) => `${toldWhen(one, zone)}: ${one.how}${one.confirmed ? ' (receipt confirmed)' : ''}`),
    outcome?.kind === 'told' && outcome.late_reason && `Reasons for the delay: ${outcome.late_reason}`,
    standing === 'not_notified' && outcome?.kind === 'not_notified' && outcome.reason,
    outcome && `Recorded by ${outcome.recorded_by ?? 'Proviso'}, ${spellInstant(outcome.recorded_at, zone)}`,
  );
}

function dutyTable(zone: string, rows: { who: string; rule: string; duty: Duty }[]): Block[] {
  const cells = rows.map(({ who, rule, duty }) => [
    who,
    inLines(duty.due_at ? spellInstant(duty.due_at, zone) : 'At once', rule),
    standingOf(duty, zone),
  ]);
  const headings = ['Who', 'Deadline', 'Outcome'];
  return rows.length > 0 ? [{ kind: 'table', shares: [0.3, 0.32, 0.38], headings, rows: cells }] : [];
}

function contractWords({ entity_name, source }: BreachEntity): Block[] {
  const { evidence, correction } = source ?? {};
  const blocks: Block[] = [];
  if (evidence) blocks.push({ kind: 'quote', text: evidence.quote, source: `${entity_name}, page ${evidence.page}` });
  if (correction) blocks.push(paragraph(`${entity_name}: corrected by ${correction.by}. ${correction.reason}`));
  return blocks;
}

function overview(incident: Incident): Block {
  const { time_zone, source, closed_at, created_at } = incident;
  const at = (instant: string | null): string | null => instant && spellInstant(instant, time_zone);
  const roles = inLines(
    incident.controller_eu && 'Controller under the EU GDPR',
    incident.controller_uk && 'Controller under the UK GDPR',
    incident.total > 0 && `Processor for ${countOf(incident.total, 'customer')}`,
  );
  const rows = [
    ['Our role', roles],
    ...MOMENTS.map((field) => [INCIDENT_LABELS[field], at(incident[field])]),
    [INCIDENT_LABELS.source_entity_id, source && inLines(source.entity_name, termInWords(source.term))],
    ['When the vendor had to tell us', source && at(source.due_at)],
    ['Recorded', at(created_at)],
    ['Closed', at(closed_at) ?? 'Still open'],
  ];
  const filled = rows.flatMap(([label, value]) => (label && value ? [[label, value]] : []));
  return { kind: 'table', shares: [0.38, 0.62], rows: filled };
}

function warning(label: string, records: (NamedEntity | OtherNotice)[]): Block[] {
  const text = records.map((one) => ('entity_name' in one ? one.entity_name : one.notification_name)).join(', ');
  return text ? [{ kind: 'box', label, text }] : [];
}

/** The record of Article 33(5) GDPR. While the incident is open, it is also the list to work from on paper. */
export function exportIncident(incident: Incident, company: string, format: DocumentFormat): Promise<ExportedFile> {
  const { incident_name: title, time_zone: zone, customers, source } = incident;
  const parties = incident.duties.map((duty) => {
    const { name, rule, law } = PARTIES[duty.party];
    return { who: inLines(name, law), rule, duty };
  });
  const affected = customers.map((duty) => ({
    who: inLines(duty.entity_name, duty.contacts.map(contactInWords).join('\n') || 'No contact'),
    rule: inLines(termInWords(duty.term), ...termCaveats(duty.term, incident)),
    duty,
  }));
  const blocks: Block[] = [
    { kind: 'caption', text: `${company}: record of a personal data breach, as of ${spellInstant(now(), zone)}` },
    overview(incident),
    heading('Facts, effects and remedy'),
    ...FACTS.flatMap((fact) => [heading(INCIDENT_LABELS[fact], 2), paragraph(incident[fact] || 'Not recorded.')]),
    ...section('Authorities and people', dutyTable(zone, parties)),
    ...section('Customers', [
      ...warning('Not listed, and perhaps customers: their role is not set', incident.missing_role),
      ...warning('Customers who are not listed', incident.left_out),
      ...warning('Archived customers, who are not listed', incident.archived),
      ...warning('Breach notices that are not counted here, and may have told some of them', incident.other_notices),
      ...dutyTable(zone, affected),
    ]),
    ...section('What the contracts say', [...customers, ...(source ? [source] : [])].flatMap(contractWords)),
  ];
  return exportDocument({ title, author: company, footer: title, blocks }, `Breach record - ${title}`, format);
}
