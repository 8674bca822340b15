import type { Recorded, RecordedAdvice } from '#contract/sign-off';
import { getCompanyInfo } from '#server/features/account/store';
import type { AssessmentRow } from '#server/features/assessments/store';
import type { Actor } from '#server/platform/actor';
import { now } from '#server/platform/clock';
import { fromJson, toJson } from '#server/platform/database/json';
import type { Db, Tx } from '#server/platform/database/schema';
import type { Particulars, SignOffEntry } from '#server/platform/database/tables/assessment-documents';
import { readsTheSame } from '#server/platform/rich-text/reads-the-same';
import { findVersion, type VersionRow } from '../store';

type EntryOf<Kind extends SignOffEntry['kind']> = Recorded<Extract<SignOffEntry, { kind: Kind }>>;

/** The sign-off as it bears on one version. Once a version is approved, only its reviews can be recorded. */
export interface Standing {
  /** Newest first. An approval uses up the advice that led to it, so a later draft needs its own. */
  advice: RecordedAdvice[];
  consultations: EntryOf<'consultation'>[];
  /** Of this version or, failing that, of the last one before it. */
  approval: EntryOf<'approval'> | null;
  isApproved: boolean;
  /** Of this version, oldest first. */
  reviews: EntryOf<'review'>[];
}

/** Whether a version no longer says what an earlier one said. One that has been thinned out counts as different. */
export async function isEditedSince(db: Db, version: VersionRow, earlier: number): Promise<boolean> {
  if (earlier === version.number) return false;
  const found = await findVersion(db, version.assessment_id, earlier);
  return !found || !readsTheSame(found.html, version.html);
}

export async function getStanding(db: Db, version: VersionRow): Promise<Standing> {
  const { assessment_id, number } = version;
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
  const advice: RecordedAdvice[] = [];
  for (const entry of entries.slice(spent + 1).filter((unspent) => unspent.kind === 'advice')) {
    advice.unshift({ ...entry, is_edited_since: await isEditedSince(db, version, entry.doc_version_id) });
  }
  return {
    advice,
    consultations: entries.filter((entry) => entry.kind === 'consultation'),
    approval,
    isApproved: approval?.doc_version_id === number,
    reviews: entries
      .filter((entry) => entry.kind === 'review')
      .filter(({ doc_version_id }) => doc_version_id === number),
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
  const company = await getCompanyInfo(db, account_id);
  return {
    name,
    organisation: company.company_legal_name || company.company_name,
    entity: entity_name,
    address: company.company_address,
    dpo: [company.dpo_name, company.dpo_contact].filter(Boolean).join(', '),
  };
}
