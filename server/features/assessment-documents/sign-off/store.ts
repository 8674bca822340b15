import type { Recorded } from '#contract/sign-off';
import { getCompanyInfo } from '#server/features/account/store';
import type { AssessmentRow } from '#server/features/assessments/store';
import type { Actor } from '#server/platform/actor';
import { now } from '#server/platform/clock';
import { fromJson, toJson } from '#server/platform/database/json';
import type { Db, Tx } from '#server/platform/database/schema';
import type { Particulars, SignOffEntry } from '#server/platform/database/tables/assessment-documents';
import type { VersionRow } from '../store';

type EntryOf<Kind extends SignOffEntry['kind']> = Recorded<Extract<SignOffEntry, { kind: Kind }>>;

/** The sign-off as it bears on one version. Nothing can be recorded of a version once it is approved. */
export interface Standing {
  /** An approval uses up the advice that led to it, so a later draft needs its own. */
  advice: EntryOf<'advice'> | null;
  consultations: EntryOf<'consultation'>[];
  /** Of this version or, failing that, of the last one before it. */
  approval: EntryOf<'approval'> | null;
  isApproved: boolean;
}

export async function getStanding(
  db: Db,
  { assessment_id, number }: Pick<VersionRow, 'assessment_id' | 'number'>,
): Promise<Standing> {
  const rows = await db
    .selectFrom('document_sign_offs')
    .select(['entry', 'version as doc_version_id', 'recorded_by', 'created_at as recorded_at'])
    .where('assessment_id', '=', assessment_id)
    .where('version', '<=', number)
    .orderBy('position')
    .execute();
  const entries = rows.map(({ entry, ...recorded }) => ({ ...fromJson(entry), ...recorded }));
  const approval = entries.findLast((entry) => entry.kind === 'approval') ?? null;
  const spent = entries.findLastIndex(({ kind, doc_version_id }) => kind === 'approval' && doc_version_id < number);
  return {
    advice: entries.slice(spent + 1).findLast((entry) => entry.kind === 'advice') ?? null,
    consultations: entries.filter((entry) => entry.kind === 'consultation'),
    approval,
    isApproved: approval?.doc_version_id === number,
  };
}

export async function addEntry(tx: Tx, actor: Actor, version: VersionRow, entry: SignOffEntry): Promise<void> {
  const { account_id, assessment_id, number } = version;
  await tx
    .insertInto('document_sign_offs')
    .values({
      account_id,
      assessment_id,
      version: number,
      entry: toJson(entry),
      recorded_by: actor.name,
      created_at: now(),
    })
    .execute();
}

export async function getParticulars(db: Db, { account_id, name, entity_name }: AssessmentRow): Promise<Particulars> {
  const { company_legal_name, company_name } = await getCompanyInfo(db, account_id);
  return { name, organisation: company_legal_name || company_name, entity: entity_name };
}
