import type { CompanyInfo } from '#contract/account';
import type { RegisterGap, RopaRecord } from '#contract/ropa';
import { isOverdue } from '#contract/rules/due';
import { gapsInWords, isNone } from '#contract/rules/ropa';
import { ROPA_TEXT_FIELDS } from '#contract/rules/ropa-fields';
import { transferTitle } from '#contract/rules/transfer-words';
import { today } from '#server/platform/clock';
import type { Uncovered } from './find-uncovered';

function companyProblems(company: CompanyInfo): string[] {
  const lacksContact = (name: string, contact: string): boolean => name !== '' && !isNone(name) && !contact;
  return [
    !company.company_address && 'The address is missing.',
    !company.company_email && !company.company_phone_number && 'An email address or a phone number is missing.',
    !company.dpo_name && 'Name the data protection officer, or write “None”.',
    lacksContact(company.dpo_name, company.dpo_contact) && 'The data protection officer’s contact details are missing.',
    !company.representative_name && 'Name the representative, or write “None”.',
    lacksContact(company.representative_name, company.representative_contact) &&
      'The representative’s contact details are missing.',
  ].filter((problem) => problem !== false);
}

function recordProblems(record: RopaRecord): string[] {
  return [
    record.completeness.gaps.length > 0 && gapsInWords(record.completeness),
    record.entity_id !== null && !record.confirmed_at && 'Nobody has confirmed it, and the register says so.',
    isOverdue(record.review_date, today()) && 'Its review is overdue.',
    ...record.transfers.flatMap((transfer) =>
      transfer.problems.map(({ reason }) => `${transferTitle(transfer)}: ${reason}`),
    ),
  ].filter((problem) => problem !== false);
}

function recordGap(record: RopaRecord): RegisterGap {
  const { name, ropa_id, entity_id, user_role, completeness } = record;
  const empty_fields = ROPA_TEXT_FIELDS.filter((field) => !record[field] && completeness.gaps.includes(field));
  return { kind: 'record', name, ropa_id, entity_id, user_role, problems: recordProblems(record), empty_fields };
}

const NO_RECORD = { ropa_id: null, entity_id: null, user_role: '', empty_fields: [] } satisfies Partial<RegisterGap>;

function entityGap({ id, entity_name, user_role, sides }: Uncovered): RegisterGap {
  const problems = user_role
    ? sides.map((side) => `No record covers our role as ${side.toLowerCase()}.`)
    : ['It has no role, and so no record.'];
  return { ...NO_RECORD, kind: 'entity', name: entity_name, entity_id: id, user_role: sides[0] ?? '', problems };
}

/** What a regulator would find wanting. */
export function findGaps(company: CompanyInfo, records: RopaRecord[], uncovered: Uncovered[]): RegisterGap[] {
  const gaps: RegisterGap[] = [
    { ...NO_RECORD, kind: 'company', name: company.company_name, problems: companyProblems(company) },
    ...records.map(recordGap),
    ...uncovered.map(entityGap),
  ];
  return gaps.filter(({ problems }) => problems.length > 0);
}
