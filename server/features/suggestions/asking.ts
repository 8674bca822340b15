import { isAmong } from '#contract/rules/countries';
import type { Flow, LiveQuestion } from '#contract/rules/flow/flow';
import { fold } from '#contract/rules/fold';
import { topicOf } from '#server/analysis/answers/topics';
import { homeOf } from '#server/analysis/answers/transfers';
import { plainForm } from '#server/analysis/structure/words';
import type { AssessmentRow } from '#server/features/assessments/store';
import type { EntityRow } from '#server/features/entities/store';
import type { Db } from '#server/platform/database/schema';

/** A question in its assessment. */
export interface Asking {
  assessment: AssessmentRow;
  flow: Flow;
  live: LiveQuestion;
  /** The entity that the question is about, where that is certain. */
  entity: EntityRow | undefined;
  /** Whether it is the assessment's only vendor, so that any vendor's document must be its. */
  isOnlyVendor: boolean;
}

const LEGAL_FORM = / (?:ltd|limited|inc|llc|gmbh|ag|plc|corp|b v|bv|sas|s a|sa|s l|sl|oy|ab) $/;

export function mentions(text: string, ...names: string[]): boolean {
  const plain = plainForm(text);
  return names
    .map((name) => plainForm(name).replace(LEGAL_FORM, ' '))
    .some((name) => name.trim() && plain.includes(name));
}

/** People know a vendor by one name, and its contract and its record may give another. */
export const mentionsEntity = (text: string, { entity_name, entity_legal_name }: EntityRow): boolean =>
  mentions(text, entity_name, entity_legal_name);

export function answerOn(flow: Flow, topic: string, objectKey = ''): LiveQuestion['value'] {
  return flow.questions.find((live) => topicOf(live.question) === topic && live.objectKey === objectKey)?.value ?? null;
}

/** Assessments and records are of the same activity if they call it the same. */
export const activityOf = (flow: Flow): string => fold(answerOn(flow, 'activity_name')?.text ?? '');

/** Those of the countries to which data counts as transferred, once it is known which law applies. */
export function abroad(flow: Flow, countries: string[]): string[] {
  const regime = answerOn(flow, 'regime')?.items[0]?.id;
  return regime ? [...new Set(countries)].filter((country) => !isAmong(country, homeOf(regime))) : [];
}

export async function situate(db: Db, assessment: AssessmentRow, flow: Flow, live: LiveQuestion): Promise<Asking> {
  const named = answerOn(flow, 'counterparty')?.items ?? answerOn(flow, 'importers')?.items ?? [];
  const entities = await db
    .selectFrom('entities')
    .selectAll()
    .where('account_id', '=', assessment.account_id)
    .where('id', 'in', [assessment.entity_id ?? '', ...named.map(({ id }) => id)])
    .execute();
  const isOnlyVendor = named.length <= 1;
  const item =
    live.within.find((round) => named.some(({ id }) => id === round.id)) ?? (isOnlyVendor ? named[0] : undefined);
  // An importer is typed by name, so it has no entity's id.
  const entity = item
    ? (entities.find(({ id }) => id === item.id) ?? entities.find((one) => mentionsEntity(item.label, one)))
    : entities.find(({ id }) => isOnlyVendor && id === assessment.entity_id);
  return { assessment, flow, live, entity, isOnlyVendor };
}
