import type { TemplateResource } from '#contract/questionnaire';

/** The `acct_` types are those of the company's files. */
const RESOURCES = {
  project_description: [
    'Description of the activity',
    'A proposal, specification or business case that says what is planned and why.',
  ],
  dpa: ['Data processing agreement', 'The contract under which the data is handled, with its annexes.'],
  vendor_security: ['Vendor’s security documents', 'A security policy, a certificate or an audit report.'],
  subprocessor_list: ['List of sub-processors', 'Who else handles the data, for what and where.'],
  data_flow: ['Data flow description', 'Where the data comes from, where it is kept and where it goes.'],
  acct_privacy_policy: ['Your privacy notice', 'What you tell people about your use of their data.'],
  acct_toms: ['Your security measures', 'Your technical and organisational measures, or your security policy.'],
  acct_data_retention_policy: ['Your retention policy', 'How long you keep each kind of data.'],
  consultation_record: [
    'Record of consultation',
    'Survey results, minutes, or advice from your data protection officer.',
  ],
  transfer_contract: ['Transfer contract', 'The standard contractual clauses or other terms that cover the transfer.'],
  country_report: [
    'Report on the destination’s law',
    'A legal opinion or an official study of government access to data.',
  ],
  transparency_report: ['Importer’s transparency report', 'The requests that it has had from public authorities.'],
} as const;

type ResourceType = keyof typeof RESOURCES;

export function resources(needs: Partial<Record<TemplateResource['need'], ResourceType[]>>): TemplateResource[] {
  return (['required', 'suggested', 'optional'] as const).flatMap((need) =>
    (needs[need] ?? []).map((type) => {
      const [display_name, description] = RESOURCES[type];
      return { ai_resource_type: type, display_name, description, need };
    }),
  );
}
