import type { BreachEntity } from '#contract/breach-list';
import type { ExportedFile } from '#contract/fields';
import type { NamedEntity } from '#contract/notifications-recipients';
import { hasAddress, termCaveats, termInWords } from '#contract/rules/breach-words';
import { today } from '#server/platform/clock';
import { exportWorkbook, worksheet } from '#server/platform/documents/export-workbook';
import type { SheetColumn } from '#server/platform/documents/worksheet';
import type { BreachList } from './breach-list';

const NAME: SheetColumn<NamedEntity> = { heading: 'Entity', width: 32, value: ({ entity_name }) => entity_name };

/** One line for each contact, so that the three columns read across. */
const ofContacts = (heading: string, field: 'name' | 'email' | 'phone', width: number): SheetColumn<BreachEntity> => ({
  heading,
  width,
  value: ({ contacts }) => contacts.map((contact) => contact[field]).join('\n'),
});

function remarks(entity: BreachEntity): string {
  const { term, source, contacts } = entity;
  return [
    !hasAddress(entity) && 'No email address.',
    contacts.some(({ is_breach_contact }) => !is_breach_contact) && 'The point of contact stands in.',
    ...termCaveats(term),
    source?.correction && `Corrected by ${source.correction.by}: ${source.correction.reason}`,
  ]
    .filter(Boolean)
    .join('\n');
}

const COLUMNS: SheetColumn<BreachEntity>[] = [
  NAME,
  { heading: 'Notify', width: 34, value: ({ term }) => termInWords(term) },
  ofContacts('Contact', 'name', 24),
  ofContacts('Email', 'email', 34),
  ofContacts('Phone', 'phone', 18),
  { heading: 'Remarks', width: 36, value: remarks },
  { heading: 'The contract says', width: 70, value: ({ source }) => source?.evidence?.quote ?? null },
  { heading: 'Page', width: 8, value: ({ source }) => source?.evidence?.page ?? null },
];

export function exportBreachList({
  list_of_entitys,
  entities_missing_role,
  archived_customers,
}: BreachList): Promise<ExportedFile> {
  const sheets = [
    worksheet('Customers to notify', COLUMNS, list_of_entitys),
    worksheet('Role not set', [NAME], entities_missing_role),
    worksheet('Archived customers', [NAME], archived_customers),
  ];
  return exportWorkbook(sheets, `Breach contact list ${today()}`);
}
