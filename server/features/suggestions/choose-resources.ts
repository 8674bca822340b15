import type { Paper } from '#server/analysis/answers/brief';
import { subjectOf, topicOf, type Subject } from '#server/analysis/answers/topics';
import { getCompanyInfo } from '#server/features/account/store';
import { findResourceText, listResources, type ResourceRow } from '#server/features/resources/store';
import type { Db } from '#server/platform/database/schema';
import { mentions, mentionsEntity, type Asking } from './asking';

type Owner = Exclude<Subject, 'shared'>;

/** Documents of a processor, which in a processor's own assessment is the account. */
const PROCESSORS_TYPES = ['dpa', 'transfer_contract', 'vendor_security', 'subprocessor_list', 'transparency_report'];

/** Topics that only one of the company's documents can speak to. */
const ONLY_FROM: Partial<Record<string, string>> = {
  transparency: 'acct_privacy_policy',
  rights_handling: 'acct_privacy_policy',
  objections: 'acct_privacy_policy',
  retention: 'acct_data_retention_policy',
  deletion_method: 'acct_data_retention_policy',
  request_history: 'transparency_report',
  access_laws: 'country_report',
  people_views: 'consultation_record',
  dpo_advice: 'consultation_record',
};

export function isProcessorsOwn({ assessment }: Asking): boolean {
  return assessment.type === 'dpia_processor_only';
}

/** Whose statements a resource holds. Undefined for a vendor's other than the one in question. */
function ownerOf(resource: ResourceRow, text: string, asking: Asking, companyName: string): Owner | undefined {
  const { ai_resource_type: type, origin, origin_entity_id } = resource;
  const { entity, isOnlyVendor } = asking;
  const isProcessors = PROCESSORS_TYPES.includes(type);
  if (type.startsWith('acct_') || (isProcessors && isProcessorsOwn(asking))) return 'company';
  if (!isProcessors && type !== 'other') return 'activity';
  if (!isProcessors && origin === 'company_file') return 'company';
  if (origin_entity_id && entity)
    return origin_entity_id === entity.id && !isProcessorsOwn(asking) ? 'vendor' : undefined;
  const namesVendor = entity !== undefined && mentionsEntity(text, entity);
  if (isProcessors) return isOnlyVendor || namesVendor ? 'vendor' : undefined;
  // A paper that names both, or neither, could be either's.
  if (namesVendor === mentions(text, companyName)) return 'activity';
  return namesVendor ? 'vendor' : 'company';
}

/** The resources that may answer a question: our own policy says nothing of a vendor, nor one vendor's of another. */
export async function chooseResources(db: Db, asking: Asking): Promise<(Paper & { resource: ResourceRow })[]> {
  const { assessment, live } = asking;
  const subject = subjectOf(live.question);
  const wanted: unknown[] = subject === 'shared' ? ['activity', 'vendor'] : [subject];
  const onlyType = ONLY_FROM[topicOf(live.question)];
  const { company_name } = await getCompanyInfo(db, assessment.account_id);
  const chosen = [];
  for (const resource of await listResources(db, assessment.account_id, assessment.id)) {
    const { ai_resource_id, ai_resource_type, display_name, force_always_use: isPinned } = resource;
    const document = await findResourceText(db, resource);
    if (!document) continue;
    const owner = ownerOf(resource, document.text, asking, company_name);
    const fits = onlyType ? ai_resource_type === onlyType && owner !== undefined : wanted.includes(owner);
    const origin = { kind: 'resource', name: display_name, record_id: ai_resource_id } as const;
    if (fits || isPinned)
      chosen.push({
        origin,
        document,
        range: null,
        isPinned,
        listsSubprocessors: ai_resource_type === 'subprocessor_list',
        resource,
      });
  }
  return chosen.sort((one, other) => Number(other.isPinned) - Number(one.isPinned));
}
