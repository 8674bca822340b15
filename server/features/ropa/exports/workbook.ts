import type { ExportedFile } from '#contract/fields';
import type { Side } from '#contract/rules/ropa';
import { ROPA_LABELS } from '#contract/rules/ropa-fields';
import { DERIVED_HEADINGS, RECORDED, REFERENCE, SHEET_NAMES } from '#contract/rules/ropa-sheets';
import { toolsInWords } from '#contract/rules/transfer-words';
import { destinationName, HR_DATA, REGIME_LABELS, TRANSFER_LABELS, TRANSFER_TOOLS } from '#contract/rules/transfers';
import type { Transfer } from '#contract/transfers';
import { exportWorkbook, worksheet } from '#server/platform/documents/export-workbook';
import type { SheetColumn, Worksheet } from '#server/platform/documents/worksheet';
import {
  companyHeader,
  fieldInWords,
  fieldsFor,
  onSide,
  standingInWords,
  TITLE,
  transfersInWords,
  withReferences,
  type Field,
  type Referenced,
  type Register,
} from './words';

const WIDTHS: Partial<Record<Field, number>> = {
  user_role: 12,
  review_date: 13,
  last_updated: 14,
  purpose_processing: 42,
  categories_of_processing: 36,
  data_subjects: 42,
  personal_data_processed: 42,
  retention_schedule: 36,
  entity_contact: 32,
  representative_name: 30,
  recipients: 36,
  toms: 70,
  comments: 42,
};

const day = (date: string | null): { day: string } | null => (date ? { day: date } : null);
const yesOrNo = (value: boolean): string => (value ? 'Yes' : 'No');
const REFERENCE_COLUMN: SheetColumn<Referenced> = {
  heading: REFERENCE,
  width: 11,
  value: ({ reference }) => reference,
};

const STANDING_COLUMN: SheetColumn<Referenced> = {
  heading: DERIVED_HEADINGS.standing,
  width: 20,
  value: ({ record }) => standingInWords(record),
};

function columnsOf(field: Field): SheetColumn<Referenced>[] {
  const isDate = field === 'review_date' || field === 'last_updated';
  const column: SheetColumn<Referenced> = {
    heading: ROPA_LABELS[field],
    width: WIDTHS[field] ?? 26,
    value: ({ record }) => (isDate ? day(record[field]) : fieldInWords(record, field)),
  };
  if (field === 'activity_name') return [column, STANDING_COLUMN];
  if (field !== 'safeguards') return [column];
  return [column, { heading: DERIVED_HEADINGS.transfers, width: 42, value: ({ record }) => transfersInWords(record) }];
}

function recordSheet(side: Side | '', rows: Referenced[], options: { withComments: boolean }): Worksheet {
  const columns = [REFERENCE_COLUMN, ...fieldsFor(side, options).flatMap(columnsOf)];
  return { ...worksheet(SHEET_NAMES[side], columns, onSide(rows, side)), frozenColumns: 2 };
}

const TRANSFER_COLUMNS: SheetColumn<Referenced & Transfer>[] = [
  REFERENCE_COLUMN,
  { heading: ROPA_LABELS.activity_name, width: 26, value: ({ record }) => record.name },
  { heading: TRANSFER_LABELS.destination, width: 20, value: ({ destination }) => destinationName(destination) },
  { heading: TRANSFER_LABELS.recipient, width: 26, value: ({ recipient }) => recipient },
  { heading: TRANSFER_LABELS.regime, width: 17, value: ({ regime }) => REGIME_LABELS[regime] },
  { heading: DERIVED_HEADINGS.restsOn, width: 36, value: toolsInWords },
  { heading: TRANSFER_LABELS.tool, width: 28, value: ({ tool }) => tool && TRANSFER_TOOLS[tool] },
  { heading: TRANSFER_LABELS.fallback, width: 28, value: ({ fallback }) => fallback && TRANSFER_TOOLS[fallback] },
  { heading: TRANSFER_LABELS.date_checked, width: 14, value: ({ date_checked }) => day(date_checked) },
  { heading: TRANSFER_LABELS.uk_addendum, width: 15, value: ({ uk_addendum }) => yesOrNo(uk_addendum) },
  { heading: TRANSFER_LABELS.uk_extension, width: 15, value: ({ uk_extension }) => yesOrNo(uk_extension) },
  { heading: TRANSFER_LABELS.certified_until, width: 15, value: ({ certified_until }) => day(certified_until) },
  { heading: TRANSFER_LABELS.hr_data, width: 20, value: ({ hr_data }) => hr_data && HR_DATA[hr_data] },
  { heading: DERIVED_HEADINGS.assessment, width: 30, value: ({ assessment_name }) => assessment_name },
  {
    heading: TRANSFER_LABELS.assessment_reference,
    width: 30,
    value: ({ assessment_reference }) => assessment_reference,
  },
  { heading: RECORDED, width: 19, value: ({ transfer_id }) => yesOrNo(transfer_id !== null) },
];

function companySheet(register: Register): Worksheet {
  return {
    name: SHEET_NAMES.company,
    columns: [
      { heading: TITLE, width: 40 },
      { heading: 'GDPR Article 30', width: 70 },
    ],
    rows: [
      ...companyHeader(register),
      ['How to read it', '“None” says that there is none. An empty cell has not been answered.'],
    ],
  };
}

/**
 * The account's register has both sides' sheets even if one is empty, and never comments. A working copy has comments,
 * and opens at its records.
 */
export function ropaWorkbook(
  register: Register,
  name: string,
  kind: 'register' | 'working copy',
): Promise<ExportedFile> {
  const isRegister = kind === 'register';
  const rows = withReferences(register.records);
  const sides = (['Controller', 'Processor', ''] as const).filter(
    (side) => (isRegister && side) || onSide(rows, side).length > 0,
  );
  const transfers = rows.flatMap((row) => row.record.transfers.map((transfer) => ({ ...row, ...transfer })));
  const sheets = [
    ...sides.map((side) => recordSheet(side, rows, { withComments: !isRegister })),
    ...(transfers.length > 0
      ? [{ ...worksheet(SHEET_NAMES.transfers, TRANSFER_COLUMNS, transfers), frozenColumns: 2 }]
      : []),
  ];
  return exportWorkbook(isRegister ? [companySheet(register), ...sheets] : [...sheets, companySheet(register)], name);
}
