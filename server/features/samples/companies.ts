import type { ContactFields } from '#contract/contacts';
import type { EntityFields } from '#contract/entities';
import { bankTerms, clinicTerms, travelTerms } from './customer-contracts';
import { analyticsTerms, helpDeskTerms, hostingTerms, payrollTerms } from './vendor-contracts';

export interface SampleCompany {
  name: string;
  fields: Partial<EntityFields>;
  /** Addresses under `.example` can never be delivered to. */
  contact?: Partial<ContactFields>;
  dpa?: (them: string, us: string) => string;
}

/** All invented. Between them they show good and poor contracts, and the gaps that action items are about. */
export const SAMPLE_COMPANIES: SampleCompany[] = [
  {
    name: 'Nebelhorn Hosting GmbH',
    fields: { user_role: 'Controller', is_sub_processor: true, entity_country: 'DEU' },
    contact: { name: 'Privacy office', email: 'privacy@nebelhorn.example' },
    dpa: hostingTerms,
  },
  {
    name: 'Quillfeather Analytics Inc.',
    fields: { user_role: 'Controller', is_sub_processor: true, entity_country: 'USA' },
    dpa: analyticsTerms,
  },
  {
    name: 'Tidewren Helpdesk Ltd',
    fields: { user_role: 'Controller', is_sub_processor: true, entity_country: 'IRL' },
    contact: { name: 'Trust team', email: 'trust@tidewren.example' },
    dpa: helpDeskTerms,
  },
  {
    name: 'Marlowick Payroll Ltd',
    fields: { entity_country: 'GBR' },
    contact: { name: 'Client services', email: 'clients@marlowick.example' },
    dpa: payrollTerms,
  },
  {
    name: 'Zilverberk Bank N.V.',
    fields: { user_role: 'Processor', entity_country: 'NLD' },
    contact: { name: 'Security operations', email: 'incidents@zilverberk.example' },
    dpa: bankTerms,
  },
  {
    name: 'Cliniques Valmorel SAS',
    fields: { user_role: 'Processor', entity_country: 'FRA' },
    contact: { name: 'Data protection officer', email: 'dpo@valmorel.example' },
    dpa: clinicTerms,
  },
  { name: 'Fjällripa Travel AB', fields: { user_role: 'Processor', entity_country: 'SWE' }, dpa: travelTerms },
  {
    name: 'Inkwhistle Print Ltd',
    fields: { user_role: 'Controller', entity_country: 'IRL' },
    contact: { name: 'Accounts', email: 'accounts@inkwhistle.example' },
  },
];
