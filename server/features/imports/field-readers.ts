import { entityFields } from '#contract/entities';
import type { ImportChoices, ImportedFields, ImportQuestion } from '#contract/imports';
import type { Relationship } from '#contract/rules/import-choices';
import { REGIONS } from '#contract/rules/regions';
import type { Cell } from '#server/reading/sheets/workbook';
import type { Column } from './columns/find-table';
import { plainWords, says } from './columns/read-heading';
import { readStatus, readStatusWord, readYesNo } from './values/answers';
import { dateReader } from './values/dates';
import { readCountry } from './values/places';
import { readRegion } from './values/regions';
import { ROLE_FIELDS, ROLE_REMARK, roleReader } from './values/roles';

interface FieldReading {
  fields?: Partial<ImportedFields>;
  /** Why the cell gives no field, to follow its text in a sentence. */
  fault?: string;
  /** The cell says more than its fields hold. */
  saysMore?: boolean;
  question?: ImportQuestion;
}

export type FieldReader = (cell: Cell, row: number, soFar: Partial<ImportedFields>) => FieldReading;

type TextField = 'entity_legal_name' | 'entity_address' | 'entity_phone_number' | 'entity_region';

function text(field: TextField, value: string): FieldReading {
  return entityFields.shape[field].safeParse(value).success ? { fields: { [field]: value } } : { fault: 'is too long' };
}

function yesOrNo(field: keyof ImportedFields, value: boolean | undefined): FieldReading {
  return value === undefined ? { fault: 'is neither yes nor no' } : { fields: { [field]: value } };
}

function countryReader({ values }: Column): FieldReader {
  const countries = new Map([...new Set(values.map((cell) => cell.text))].map((name) => [name, readCountry(name)]));
  return (cell) => {
    const found = countries.get(cell.text);
    if (!found) return { fault: 'is not a single country that Proviso knows' };
    const { country, isWhole } = found;
    const region = !isWhole && country in REGIONS ? readRegion(cell.text, country) : undefined;
    return {
      fields: { entity_country: country, ...(region && { entity_region: region }) },
      saysMore: !isWhole && !region,
    };
  };
}

function regionReader({ country: implied }: Column): FieldReader {
  return (cell, _row, { entity_country }) => {
    const country = entity_country ?? implied;
    const region = country && readRegion(cell.text, country);
    if (!region) return { fault: 'is not a region of the row’s country' };
    return entity_country
      ? text('entity_region', region)
      : { fields: { entity_country: country, entity_region: region } };
  };
}

function addressReader({ heading }: Column): FieldReader {
  const between = says(heading, 'houseNumber') && heading.meanings.size === 1 ? ' ' : ', ';
  return (cell, _row, { entity_address }) =>
    text('entity_address', [entity_address, cell.text].filter(Boolean).join(between));
}

function effectiveDateReader({ label, values }: Column, chosen: ImportChoices['date_order']): FieldReader {
  const read = dateReader(label, values, chosen);
  return (cell, row) => {
    const reading = read(cell, `Row ${row}`);
    if (!reading) return { fault: 'is not a whole date' };
    return { fields: reading.date ? { effective_date: reading.date } : undefined, question: reading.question };
  };
}

function roleFieldReader(column: Column, answers: ImportChoices['role_words'], ofList?: Relationship): FieldReader {
  const read = roleReader(column, ofList);
  const meanings = new Map(answers?.map(([word, meaning]) => [plainWords(word), meaning]));
  return (cell, row) => {
    const [word, own] = [plainWords(cell.text), read(cell.text)];
    const meaning = meanings.get(word) ?? own;
    // An empty role keeps the list's own from being applied to a row that says something else.
    if (!meaning) return { fields: { user_role: '' }, fault: 'is not a role that Proviso knows' };
    const answered = meaning !== 'unclear';
    const asked = `Row ${row} has “${cell.text}” under “${column.label}”. What are they to us?`;
    return {
      fields: { user_role: '', ...(answered && ROLE_FIELDS[meaning]) },
      saysMore: (own === 'unclear' && meaning === 'none') || ROLE_REMARK.test(cell.text),
      question: own === 'unclear' ? { choice: 'role_words', word, text: asked, answered } : undefined,
    };
  };
}

/** Nothing for a column that is not a field of the entity, or is its name. */
export function fieldReader(column: Column, choices: ImportChoices, ofList?: Relationship): FieldReader | undefined {
  const { target } = column;
  switch (target) {
    case 'entity_legal_name':
    case 'entity_phone_number':
      return (cell) => text(target, cell.text.replaceAll('\n', ' '));
    case 'entity_address':
      return addressReader(column);
    case 'entity_country':
      return countryReader(column);
    case 'entity_region':
      return regionReader(column);
    case 'is_sub_processor':
    case 'is_independent_controller':
      return (cell) => yesOrNo(target, readYesNo(cell.text));
    case 'active':
      return (cell) => yesOrNo(target, readStatus(cell.text));
    case 'archived':
      return (cell) => {
        const isArchived = readYesNo(cell.text);
        return yesOrNo('active', isArchived === undefined ? readStatusWord(cell.text) : !isArchived);
      };
    case 'effective_date':
      return effectiveDateReader(column, choices.date_order);
    case 'user_role':
      return roleFieldReader(column, choices.role_words, ofList);
    default:
      return undefined;
  }
}
