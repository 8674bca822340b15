import { randomUUID } from 'node:crypto';
import type { AnswerValue } from '#contract/questionnaire';
import { isAmong } from '#contract/rules/countries';
import { isNone } from '#contract/rules/ropa';
import { ROPA_LABELS, type RopaTextField } from '#contract/rules/ropa-fields';
import type { Draft } from '#server/analysis/answers/brief';
import { DATA_CATEGORIES, PEOPLE, SECURITY_MEASURES, SPECIAL_CATEGORIES } from '#server/analysis/answers/cues';
import { optionsNamed, picked } from '#server/analysis/answers/description';
import { topicOf } from '#server/analysis/answers/topics';
import { homeOf } from '#server/analysis/answers/transfers';
import type { EntityRow } from '#server/features/entities/store';
import { findSide, sidesOfEntity } from '#server/features/entity-ropa/store';
import { countriesIn } from '#server/features/transfers/read-destinations';
import { fromJson } from '#server/platform/database/json';
import type { Db } from '#server/platform/database/schema';
import { answerOn, type Asking } from './asking';
import { isProcessorsOwn } from './choose-resources';

type Reading = [RopaTextField, (entries: string[], asking: Asking) => AnswerValue];

const asItems = (entries: string[]): AnswerValue => entries.map((label) => ({ id: randomUUID(), label }));
const asText = (entries: string[]): string => entries.join('\n');
const security: Reading = ['toms', (entries) => optionsNamed(SECURITY_MEASURES, entries)];

function abroad(entries: string[], { flow }: Asking): string[] {
  const regime = answerOn(flow, 'regime')?.items[0]?.id;
  return regime ? countriesIn(asText(entries)).filter((country) => !isAmong(country, homeOf(regime))) : [];
}

/** The record lists third countries alone, so it cannot say where the data is kept. */
const READINGS: Partial<Record<string, Reading>> = {
  purposes: ['purpose_processing', asItems],
  data_subjects: ['data_subjects', (entries) => optionsNamed(PEOPLE, entries)],
  data_categories: [
    'personal_data_processed',
    (entries, { live }) => picked(live.question, optionsNamed(DATA_CATEGORIES, entries)),
  ],
  special_categories: ['personal_data_processed', (entries) => optionsNamed(SPECIAL_CATEGORIES, entries)],
  retention: ['retention_schedule', asText],
  destinations: ['countries', abroad],
  vendor_service: ['categories_of_processing', asText],
  vendor_security: security,
  own_security: security,
  own_subprocessors: ['recipients', asItems],
};

/** From the entity's record of processing, as far as a person has typed or confirmed it. */
export async function fromRopa(db: Db, asking: Asking, entity: EntityRow): Promise<Draft | undefined> {
  const topic = topicOf(asking.live.question);
  const reading = READINGS[topic];
  const side = isProcessorsOwn(asking) ? 'Processor' : 'Controller';
  // A controller's record describes the vendor, and says nothing of the account's own measures.
  if (!reading || !sidesOfEntity(entity).includes(side) || (side === 'Controller' && topic.startsWith('own_')))
    return undefined;
  const [field, read] = reading;
  const row = await findSide(db, entity, side);
  if (!row?.[field] || isNone(row[field]) || (!row.confirmed_at && field in fromJson(row.sources))) return undefined;
  const answer = read(
    row[field]
      .split('\n')
      .map((entry) => entry.trim())
      .filter(Boolean),
    asking,
  );
  if (Array.isArray(answer) && answer.length === 0) return undefined;
  const name = `${entity.entity_name}: ${ROPA_LABELS[field]}`;
  return { answer, sources: [{ kind: 'ropa', name, quote: row[field], page: null, record_id: entity.id }] };
}
