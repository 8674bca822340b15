import type { RopaRecord } from '#contract/ropa';
import { BLANK_TEXTS, dutiesOf, ROPA_ROLE_LABELS, type Side } from '#contract/rules/ropa';
import { ROPA_LABELS, type RopaTextField } from '#contract/rules/ropa-fields';
import { REFERENCE } from '#contract/rules/ropa-sheets';
import { toolsInWords, transferTitle } from '#contract/rules/transfer-words';
import { HR_DATA, REGIME_LABELS, TRANSFER_LABELS } from '#contract/rules/transfers';
import type { Transfer } from '#contract/transfers';
import type { Block, BlockDocument, Cell } from '#server/platform/documents/blocks';
import {
  companyHeader,
  confirmationInWords,
  fieldInWords,
  fieldsFor,
  onSide,
  TITLE,
  withReferences,
  type Field,
  type Referenced,
  type Register,
} from './words';

const SHARES = [0.3, 0.7];
const NOT_ANSWERED = 'Not answered';
const PARTS: Record<Side | '', string> = {
  Controller: 'As controller, under Article 30(1)',
  Processor: 'As processor, under Article 30(2)',
  '': 'Role not set',
};
const CONTROLLER_SERVED: Partial<Record<Field, string>> = {
  entity_name: 'Controller',
  entity_contact: 'Controller’s contact details',
  dpo_name: 'Controller’s DPO',
  representative_name: 'Controller’s representative',
};
/** Their lines are those of an address, and no list. */
const PROSE: Field[] = ['entity_contact', 'dpo_contact', 'representative_contact'];
const OWN_MARKER = /^\s*(?:[-–•*]|\(?\w{1,2}[.)])\s/;

function transferRow(transfer: Transfer): string[] {
  const { regime, date_checked, certified_until, hr_data, assessment_name, assessment_reference } = transfer;
  const details = [
    [TRANSFER_LABELS.regime, REGIME_LABELS[regime]],
    [TRANSFER_LABELS.date_checked, date_checked],
    [TRANSFER_LABELS.certified_until, certified_until],
    ['Assessment', [assessment_name, assessment_reference].filter(Boolean).join('; ')],
  ].flatMap(([label, text]) => (text ? `${label}: ${text}` : []));
  const lines = [
    `${transferTitle(transfer)}: ${toolsInWords(transfer)}`,
    [...details, ...(hr_data ? [HR_DATA[hr_data]] : [])].join('. '),
  ];
  return ['Transfer', lines.join('\n')];
}

function labelOf(field: Field, side: Side | ''): string {
  const article = side && field in BLANK_TEXTS && dutiesOf(field as RopaTextField, side)[0]?.article;
  const label = (side === 'Processor' && CONTROLLER_SERVED[field]) || ROPA_LABELS[field];
  return article ? `${label}\nArt. ${article}` : label;
}

/** An empty field has a row only where Article 30 asks for it. */
function fieldRows(record: RopaRecord, field: Field, side: Side | ''): Cell[][] {
  const lines = fieldInWords(record, field).split('\n').filter(Boolean);
  const isGap = record.completeness.gaps.some((gap) => gap === field);
  if (lines.length === 0) return isGap ? [[labelOf(field, side), NOT_ANSWERED]] : [];
  const isList = lines.length > 1 && !PROSE.includes(field) && !lines.some((line) => OWN_MARKER.test(line));
  return [[labelOf(field, side), isList ? { items: lines } : lines.join('\n')]];
}

/** The name heads the table, and so repeats on each of its pages. The part that it stands in gives the role. */
function recordTable({ record, reference }: Referenced, side: Side | ''): Block {
  const isSaid = (field: Field): boolean =>
    (field === 'activity_name' || field === 'user_role') && [record.name, side].includes(fieldInWords(record, field));
  const answers = fieldsFor(side, { withComments: false })
    .filter((field) => !isSaid(field))
    .flatMap((field) => [
      ...fieldRows(record, field, side),
      ...(field === 'safeguards' ? record.transfers.map(transferRow) : []),
    ]);
  const standing = record.entity_id ? [['Status', confirmationInWords(record)]] : [];
  return { kind: 'table', shares: SHARES, headings: [reference, record.name], rows: [...standing, ...answers] };
}

function contentsBlocks(rows: Referenced[]): Block[] {
  if (rows.length < 2) return [];
  return [
    { kind: 'heading', level: 1, text: 'Records' },
    {
      kind: 'table',
      shares: [0.14, 0.66, 0.2],
      headings: [REFERENCE, 'Activity or other party', ROPA_LABELS.user_role],
      rows: rows.map(({ reference, record }) => [reference, record.name, ROPA_ROLE_LABELS[record.user_role]]),
    },
  ];
}

function partBlocks(rows: Referenced[], side: Side | ''): Block[] {
  const heading: Block = { kind: 'heading', level: 1, text: PARTS[side] };
  if (rows.length > 0) return [heading, ...rows.map((row) => recordTable(row, side))];
  return side ? [heading, { kind: 'paragraph', text: 'No activity is recorded in this role.' }] : [];
}

export function ropaDocument(register: Register): BlockDocument {
  const { company, records, at, author } = register;
  const rows = withReferences(records);
  const blocks: Block[] = [
    {
      kind: 'table',
      shares: SHARES,
      rows: companyHeader(register).map(([label, text]) => [label, text || NOT_ANSWERED]),
    },
    ...contentsBlocks(rows),
    ...(['Controller', 'Processor', ''] as const).flatMap((side) => partBlocks(onSide(rows, side), side)),
  ];
  return { title: TITLE, author, footer: `${company.company_name} · ${TITLE} · ${at.slice(0, 10)}`, blocks };
}
