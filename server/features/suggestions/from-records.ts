import { countryName, isAmong } from '#contract/rules/countries';
import { ROLE_LABELS } from '#contract/rules/roles';
import type { Draft, Source } from '#server/analysis/answers/brief';
import { topicOf } from '#server/analysis/answers/topics';
import { TERM_LANGUAGES } from '#server/analysis/terms/languages/term-languages';
import { findPlaces } from '#server/analysis/terms/values/places';
import { getCompanyInfo } from '#server/features/account/store';
import type { EntityRow } from '#server/features/entities/store';
import type { Db } from '#server/platform/database/schema';
import type { Asking } from './asking';
import { fromRopa } from './from-ropa';

function fromEntity({ live: { question } }: Asking, entity: EntityRow): Draft | undefined {
  const { id, entity_name, entity_country, user_role } = entity;
  const source = (quote: string): Source[] => [{ kind: 'entity', name: entity_name, quote, page: null, record_id: id }];
  if (['counterparty', 'importers'].includes(topicOf(question)) && user_role !== 'Processor')
    return { answer: [{ id, label: entity_name }], sources: source(entity_name) };
  if (question.questionId === 'importer_role' && user_role === 'Controller')
    return { answer: 'processor', sources: source(ROLE_LABELS[user_role]) };
  if (question.topic === 'vendor_locations' && question.type === 'country' && !question.many && entity_country)
    return { answer: [entity_country], sources: source(countryName(entity_country)) };
  return undefined;
}

async function fromCompany(db: Db, { assessment, live }: Asking): Promise<Draft | undefined> {
  const { company_name, company_address, dpo_name, dpo_contact } = await getCompanyInfo(db, assessment.account_id);
  const source = (quote: string): Source[] => [
    { kind: 'company', name: company_name, quote, page: null, record_id: null },
  ];
  if (live.question.topic === 'dpo_contact' && dpo_contact) {
    const contact = [dpo_name, dpo_contact].filter(Boolean).join(', ');
    return { answer: `Our data protection officer: ${contact}`, sources: source(contact) };
  }
  if (live.question.topic !== 'regime') return undefined;
  const country = findPlaces(company_address, TERM_LANGUAGES.en.words).at(-1)?.country ?? '';
  if (!isAmong(country, ['EU', 'ISL', 'LIE', 'NOR', 'GBR'])) return undefined;
  const notice =
    'This follows from your address. Choose both if you also serve or monitor people in the other territory.';
  return { answer: country === 'GBR' ? 'uk' : 'eu', notice, sources: source(company_address) };
}

/** From what is on record about the entity, the processing and the company. */
export async function fromRecords(db: Db, asking: Asking): Promise<Draft | undefined> {
  const { entity } = asking;
  return (entity && fromEntity(asking, entity)) ?? (await fromRopa(db, asking)) ?? (await fromCompany(db, asking));
}
