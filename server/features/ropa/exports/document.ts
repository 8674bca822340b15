import type { ExportedFile } from '#contract/fields';
import type { Side } from '#contract/rules/ropa';
import { ROPA_LABELS } from '#contract/rules/ropa-fields';
import { toolsInWords, transferTitle } from '#contract/rules/transfer-words';
import { HR_DATA, REGIME_LABELS, TRANSFER_LABELS } from '#contract/rules/transfers';
import type { Transfer } from '#contract/transfers';
import type { Block } from '#server/platform/documents/blocks';
import { exportDocument } from '#server/platform/documents/export-document';
import {
  companyHeader,
  fieldInWords,
  fieldsFor,
  onSide,
  standingInWords,
  TITLE,
  withReferences,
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

/** Empty fields share the last row, so that what a record does say is not lost among them. */
function recordBlocks({ record, reference }: Referenced, side: Side | ''): Block[] {
  const fields = fieldsFor(side, { withComments: false }).filter(
    (field) => fieldInWords(record, field) !== record.name || field !== 'activity_name',
  );
  const rows = fields.flatMap((field) => [
    ...(fieldInWords(record, field) ? [[ROPA_LABELS[field], fieldInWords(record, field)]] : []),
    ...(field === 'safeguards' ? record.transfers.map(transferRow) : []),
  ]);
  const isShownByTransfers = (field: string): boolean =>
    record.transfers.length > 0 && ['countries', 'safeguards'].includes(field);
  const empty = fields.filter((field) => !fieldInWords(record, field) && !isShownByTransfers(field));
  if (empty.length > 0) rows.push([NOT_ANSWERED, empty.map((field) => ROPA_LABELS[field]).join('; ')]);
  return [
    { kind: 'heading', level: 2, text: `${reference}  ${record.name}` },
    { kind: 'caption', text: standingInWords(record) },
    { kind: 'table', shares: SHARES, rows },
  ];
}

function partBlocks(rows: Referenced[], side: Side | ''): Block[] {
  const heading: Block = { kind: 'heading', level: 1, text: PARTS[side] };
  if (rows.length > 0) return [heading, ...rows.flatMap((row) => recordBlocks(row, side))];
  return side ? [heading, { kind: 'paragraph', text: 'No activity is recorded in this role.' }] : [];
}

export function ropaDocument(register: Register, name: string): Promise<ExportedFile> {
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
  return exportDocument(
    { title: TITLE, author, footer: `${company.company_name} · ${TITLE} · ${at.slice(0, 10)}`, blocks },
    name,
    'pdf',
  );
}
