import { fold } from '#contract/rules/fold';
import { isNone, recordName, type Side } from '#contract/rules/ropa';
import { ROPA_LABELS, type RopaTextField } from '#contract/rules/ropa-fields';
import type { Draft, Source } from '#server/analysis/answers/brief';
import { topicOf } from '#server/analysis/answers/topics';
import { findSide, sidesOfEntity } from '#server/features/entity-ropa/store';
import { listRecordRows, type RecordRow } from '#server/features/ropa/store';
import { countriesIn } from '#server/features/transfers/read-destinations';
import { fromJson } from '#server/platform/database/json';
import type { Db } from '#server/platform/database/schema';
import { activityOf, answerOn, type Asking } from './asking';
import { isProcessorsOwn } from './choose-resources';
import { READINGS } from './ropa-readings';

const ABROAD_ONLY = 'The record lists only countries abroad. Add any others in which the data is kept.';

const sideOf = (asking: Asking): Side => (isProcessorsOwn(asking) ? 'Processor' : 'Controller');

const isDrafted = (row: RecordRow, field: RopaTextField): boolean =>
  !row.confirmed_at && field in fromJson(row.sources);

function cite({ entity }: Asking, row: RecordRow, field: RopaTextField): Source {
  const name = `${row.entity_id ? entity?.entity_name : recordName(row)}: ${ROPA_LABELS[field]}`;
  const kind = row.entity_id ? 'ropa' : 'custom_ropa';
  return { kind, name, quote: row[field], page: null, record_id: row.entity_id ?? row.id };
}

async function activitysRecord(db: Db, asking: Asking): Promise<RecordRow | undefined> {
  const activity = activityOf(asking.flow);
  const isProcessor = isProcessorsOwn(asking) || answerOn(asking.flow, 'own_role')?.items[0]?.id === 'processor';
  const otherSide = isProcessor ? 'Controller' : 'Processor';
  const rows = activity ? await listRecordRows(db, asking.assessment.account_id, null) : [];
  return rows.find((row) => row.user_role !== otherSide && fold(recordName(row)) === activity);
}

async function entitysRecord(db: Db, asking: Asking): Promise<RecordRow | undefined> {
  const { entity } = asking;
  return entity && sidesOfEntity(entity).includes(sideOf(asking)) ? findSide(db, entity, sideOf(asking)) : undefined;
}

/** From the record of the activity, or else the entity's, as far as a person has typed or confirmed it. */
export async function fromRopa(db: Db, asking: Asking): Promise<Draft | undefined> {
  const topic = topicOf(asking.live.question);
  const [field, read] = READINGS[topic] ?? [];
  if (!field || !read) return undefined;
  // A controller's record of an entity describes that vendor, and the record of an activity describes the account.
  const rows = [
    !topic.startsWith('vendor_') && (await activitysRecord(db, asking)),
    (isProcessorsOwn(asking) || !topic.startsWith('own_')) && (await entitysRecord(db, asking)),
  ];
  for (const row of rows) {
    if (!row || !row[field] || isNone(row[field]) || isDrafted(row, field)) continue;
    const answer = read(
      row[field]
        .split('\n')
        .map((entry) => entry.trim())
        .filter(Boolean),
      asking,
    );
    if (!Array.isArray(answer) || answer.length > 0) return { answer, sources: [cite(asking, row, field)] };
  }
  return undefined;
}

/** A part of the answer at best, so it is offered only where nothing else says where a vendor keeps the data. */
export async function countriesOnRecord(db: Db, asking: Asking): Promise<Draft | undefined> {
  const { question } = asking.live;
  const isAsked = question.topic === 'vendor_locations' && question.type === 'country' && question.many;
  const row = isAsked ? await entitysRecord(db, asking) : undefined;
  const answer = countriesIn(row?.countries ?? '');
  if (!row || answer.length === 0) return undefined;
  const notice = isDrafted(row, 'countries') ? `Nobody has confirmed this yet. ${ABROAD_ONLY}` : ABROAD_ONLY;
  return { answer, notice, sources: [cite(asking, row, 'countries')] };
}
