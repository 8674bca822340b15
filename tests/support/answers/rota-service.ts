import { DATA_CATEGORIES } from '#server/features/assessments/templates/library/data';
import { risks } from './risks';
import { about, items, picked, type Script } from './script';

const service: Script = {
  activity_name: 'Shift planning service',
  regime: 'eu',
  activity_owner: 'Head of Product',
  start_date: '2027-02-01',
  purposes: items({ plan: 'Planning shifts', hours: 'Recording hours for payroll' }),
  data_subjects: ['employees', 'contractors'],
  scale: 'Some 60,000 workers at 210 employers in the EU, updated daily.',
  data_categories: picked(DATA_CATEGORIES, 'contact', 'employment', 'usage'),
  special_categories: ['health'],
  decision_maker: 'Chief Technology Officer',
  review_date: '2028-02-01',
  review_triggers: 'A new sub-processor or country, a change in the law, or a request from an authority.',
};

export const rotaService: Script = {
  ...service,
  activity_summary:
    'Employers use our hosted service to plan shifts and record hours and absences. Workers see their rota in an app.',
  customers: 'employers in the EU that use the hosted edition',
  data_flow:
    'A manager imports the staff list and publishes a rota. Workers clock in through the app, and the hours are exported to payroll each month.',
  instructions:
    'Through our data processing agreement and the service’s settings. If an instruction seems unlawful, we pause and write to the customer.',
  own_purposes: 'no',
  own_locations: ['IRL', 'POL'],
  retention: 'For the period that the customer sets, which is three years unless changed.',
  subprocessor_approval: 'general',
  subprocessors: items({ host: 'Example Hosting GmbH', texts: 'Example Messaging, Inc.' }),
  ...about('host', {
    subprocessor_task: 'Hosts the database and its backups.',
    subprocessor_locations: ['DEU'],
    subprocessor_terms: 'yes',
  }),
  ...about('texts', {
    subprocessor_task: 'Sends shift reminders, and receives only phone numbers and times.',
    subprocessor_locations: ['USA'],
    subprocessor_terms: 'partly',
  }),
  destinations: ['USA'],
  ...about('USA', {
    transfer_recipient: 'Example Messaging, Inc. receives phone numbers and shift times.',
    transfer_basis: 'dpf',
  }),
  own_security: ['encryption_in_transit', 'encryption_at_rest', 'mfa', 'logging', 'backups'],
  internal_access: 'Four engineers, and only while a customer’s support case is open.',
  access_review: 'The engineer on duty approves each session, which ends after an hour and is logged.',
  customer_separation: 'Each customer has its own database and key. Tests use invented data.',
  own_certifications: ['iso_27001'],
  rights_support:
    'Administrators can export, correct or erase a worker’s record. We forward any request that reaches us within two working days.',
  breach_support: 'We email the named contact at once, and within 24 hours at most, then send updates daily.',
  exit_support: 'Customers can export CSV files for 30 days. We then delete the data and confirm it in writing.',
  audit_support: 'We share our audit report every year, and allow an inspection on 30 days’ notice.',
  ...risks({
    insider_misuse: {
      cause: 'Every manager can see the reason for an absence.',
      harm: 'A worker’s illness becomes known to colleagues.',
      before: [3, 2],
      after: [2, 2],
      measures: { least_privilege: ['Head of Product', '2027-01-25'] },
    },
  }),
  customer_duties: items({
    inform: 'Tell workers how their data is used',
    roles: 'Give the absence role only to HR staff',
  }),
  privacy_contact: 'privacy@example.com',
};

export const rotaTransfers: Script = {
  ...service,
  activity_summary:
    'We plan to keep backups in Switzerland and to have an Indian company test the service’s performance. This assessment covers both.',
  exporter_role: 'processor',
  transfers: items({ backup: 'Example Vault AG', testing: 'Example Testing Pvt Ltd' }),
  ...about('backup', {
    importer_country: ['CHE'],
    importer_role: 'subprocessor',
    transfer_route: 'A nightly encrypted backup, kept for 35 days.',
    onward_transfers: 'None.',
    transfer_basis: 'adequacy',
    adequacy_check: 'Switzerland was on the Commission’s list on 11 January 2027, with no limit by sector.',
    transfer_outcome: 'proceed',
    transfer_reasons: 'The adequacy decision covers the importer.',
  }),
  ...about('testing', {
    importer_country: ['IND'],
    importer_role: 'subprocessor',
    transfer_route:
      'A monthly copy of shift patterns under random codes, with no names or absences. It is deleted after each test.',
    onward_transfers: 'The contract forbids them.',
    transfer_basis: 'safeguards',
    transfer_tools: ['scc_module_3'],
    access_laws:
      'Local counsel advises that government agencies may order any company that holds data, including the importer, to disclose it.',
    access_limits: 'partly',
    access_oversight: 'no',
    access_redress: 'partly',
    request_history: 'The importer confirms in writing that it has had no request in five years.',
    law_sources: items({
      opinion: 'Local counsel’s opinion of 4 January 2027',
      letter: 'The importer’s letter of 7 January 2027',
    }),
    tool_effective: 'no',
    supplementary_measures: ['pseudonymisation', 'minimisation', 'challenge'],
    key_holder: 'exporter',
    measures_effect:
      'An order would yield only coded shift patterns. Our data team keeps the key in Ireland, and will have this running by 25 January 2027.',
    formalities_done: 'yes',
    formalities: 'Module 3 was signed on 12 January 2027, and customers have been given notice.',
    transfer_outcome: 'proceed_with_measures',
    transfer_reasons: 'The importer receives only coded records, so access under local law would identify nobody.',
  }),
};
