import type { CompanyInfo } from '#contract/account';
import type { RegisterGap, RopaRecord } from '#contract/ropa';
import { isOverdue } from '#contract/rules/due';
import { groupBy } from '#contract/rules/group-by';
import { gapsInWords, isNone, sidesOf } from '#contract/rules/ropa';
import { transferTitle } from '#contract/rules/transfer-words';
import { today } from '#server/platform/clock';
import type { Db } from '#server/platform/database/schema';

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

/** A custom record that is linked to an entity speaks for it, on the sides that it has. */
async function unrecordedEntities(db: Db, accountId: string, records: RopaRecord[]): Promise<RegisterGap[]> {
  const entities = await db
    .selectFrom('entities')
    .select(['id', 'entity_name', 'user_role'])
    .where('account_id', '=', accountId)
    .where('active', '=', 1)
    .orderBy('name_key')
    .execute();
  const mentions = records.flatMap((record) =>
    [record, ...record.linked_entities].map(({ entity_id }) => ({ entity_id, record })),
  );
  const mentionsOf = groupBy(mentions, ({ entity_id }) => entity_id);
  return entities.map(({ id, entity_name, user_role }) => {
    const recorded = mentionsOf(id).flatMap(({ record }) => sidesOf(record.user_role));
    const missing = sidesOf(user_role).filter((side) => !recorded.includes(side));
    const problems = missing.map((side) => `No record covers our role as ${side.toLowerCase()}.`);
    if (!user_role && mentionsOf(id).length === 0) problems.push('It has no role, and so no record.');
    return { kind: 'entity', name: entity_name, ropa_id: null, entity_id: id, problems };
  });
}

/** What a regulator would find wanting. */
export async function findGaps(
  db: Db,
  accountId: string,
  company: CompanyInfo,
  records: RopaRecord[],
): Promise<RegisterGap[]> {
  const gaps: RegisterGap[] = [
    { kind: 'company', name: company.company_name, ropa_id: null, entity_id: null, problems: companyProblems(company) },
    ...records.map((record): RegisterGap => {
      const { name, ropa_id, entity_id } = record;
      return { kind: 'record', name, ropa_id, entity_id, problems: recordProblems(record) };
    }),
    ...(await unrecordedEntities(db, accountId, records)),
  ];
  return gaps.filter(({ problems }) => problems.length > 0);
}
