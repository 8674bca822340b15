import type { RopaRecord } from '#contract/ropa';
import type { Side } from '#contract/rules/ropa';
import { ROPA_LABELS } from '#contract/rules/ropa-fields';
import { DERIVED_HEADINGS } from '#contract/rules/ropa-sheets';
import { toolsInWords, transferTitle } from '#contract/rules/transfer-words';
import { HR_DATA, REGIME_LABELS, TRANSFER_LABELS } from '#contract/rules/transfers';
import type { Transfer } from '#contract/transfers';
import type { Block, BlockDocument } from '#server/platform/documents/blocks';
import {
  companyHeader,
  fieldInWords,
  fieldsFor,
  onSide,
  standingInWords,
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

/** Empty fields share the last rows, so that what a record does say is not lost among them. */
function emptyRows(record: RopaRecord, fields: Field[]): string[][] {
  const isShownByTransfers = (field: Field): boolean =>
    record.transfers.length > 0 && ['countries', 'safeguards'].includes(field);
  const isGap = (field: Field): boolean => record.completeness.gaps.some((gap) => gap === field);
  const empty = fields.filter((field) => !fieldInWords(record, field));
  const row = (label: string, some: Field[]): string[][] =>
    some.length > 0 ? [[label, some.map((field) => ROPA_LABELS[field]).join('; ')]] : [];
  return [
    ...row(NOT_ANSWERED, empty.filter(isGap)),
    ...row(
      'Optional, and left empty',
      empty.filter((field) => !isGap(field) && !isShownByTransfers(field)),
    ),
  ];
}

/** The name heads the table, and so repeats on each of its pages. */
function recordTable({ record, reference }: Referenced, side: Side | ''): Block {
  const fields = fieldsFor(side, { withComments: false }).filter(
    (field) => field !== 'activity_name' || record.activity_name !== record.name,
  );
  const answers = fields.flatMap((field) => [
    ...(fieldInWords(record, field) ? [[ROPA_LABELS[field], fieldInWords(record, field)]] : []),
    ...(field === 'safeguards' ? record.transfers.map(transferRow) : []),
  ]);
  const rows = [[DERIVED_HEADINGS.standing, standingInWords(record)], ...answers, ...emptyRows(record, fields)];
  return { kind: 'table', shares: SHARES, headings: [reference, record.name], rows };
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
    ...(['Controller', 'Processor', ''] as const).flatMap((side) => partBlocks(onSide(rows, side), side)),
  ];
  return { title: TITLE, author, footer: `${company.company_name} · ${TITLE} · ${at.slice(0, 10)}`, blocks };
}
