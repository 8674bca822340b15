import { randomUUID } from 'node:crypto';
import type { AnswerValue } from '#contract/questionnaire';
import { fold } from '#contract/rules/fold';
import type { RopaTextField } from '#contract/rules/ropa-fields';
import { DATA_CATEGORIES, PEOPLE, SECURITY_MEASURES, SPECIAL_CATEGORIES } from '#server/analysis/answers/cues';
import { optionsNamed, picked } from '#server/analysis/answers/description';
import { countriesIn } from '#server/features/transfers/read-destinations';
import { abroad, type Asking } from './asking';

type Read = (entries: string[], asking: Asking) => AnswerValue;

const asItems: Read = (entries) => entries.map((label) => ({ id: randomUUID(), label }));
const asText = (entries: string[]): string => entries.join('\n');
const measures: Read = (entries) => optionsNamed(SECURITY_MEASURES, entries);

const compact = (text: string): string => fold(text).replace(/\s/g, '');

/** The options, such as “Consent (Art. 6(1)(a))”, that an entry cites by their article or consists of by their name. */
function cited(entries: string[], { live: { question } }: Asking): string[] {
  const said = entries.map(compact);
  return ('options' in question ? question.options : [])
    .filter(({ label }) => {
      const [, name, article = ''] = /^(.+)\(art\.(.+)\)$/.exec(compact(label)) ?? [];
      return name && said.some((entry) => entry === name || entry.includes(article));
    })
    .map(({ id }) => id);
}

/** A record does not say which of several bases goes with which purpose. */
const soleBasis: Read = (entries, asking) => {
  const [only, ...more] = cited(entries, asking);
  return only && more.length === 0 && entries.length === 1 ? only : [];
};

/** For each topic, the field of a record that answers it, and how its lines become the answer. */
export const READINGS: Partial<Record<string, [RopaTextField, Read]>> = {
  activity_owner: ['activity_owner', asText],
  purposes: ['purpose_processing', asItems],
  lawful_basis: ['lawful_basis', soleBasis],
  data_subjects: ['data_subjects', (entries) => optionsNamed(PEOPLE, entries)],
  data_categories: [
    'personal_data_processed',
    (entries, { live }) => picked(live.question, optionsNamed(DATA_CATEGORIES, entries)),
  ],
  special_categories: ['personal_data_processed', (entries) => optionsNamed(SPECIAL_CATEGORIES, entries)],
  special_condition: ['article_9_condition', cited],
  retention: ['retention_schedule', asText],
  destinations: ['countries', (entries, { flow }) => abroad(flow, countriesIn(asText(entries)))],
  vendor_service: ['categories_of_processing', asText],
  vendor_security: ['toms', measures],
  own_security: ['toms', measures],
  own_subprocessors: ['recipients', asItems],
};
