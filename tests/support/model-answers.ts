import type { TestFile } from './client';
import { dpaPdf, dpaText } from './contracts';

const scope = [
  '1. Scope',
  'The purpose of the processing is hosting the order system of the Controller. The Processor shall process personal data for the term of the main agreement. The types of personal data are names, email addresses and order histories. The data subjects are the customers and employees of the Controller.',
];

/** The DPA that `AGREEING` quotes. */
export const quotedText = (changes = {}) => dpaText({ scope, ...changes });
export const quotedPdf = (changes = {}) => dpaPdf({ scope, ...changes });

export const claim = (point: string, quote: string, period: object | null = null) => ({ point, quote, period });
export const answerOf = (...claims: object[]) => ({ answer: { has_processor_terms: true, claims } });

const days = (amount: number) => ({ words: `${amount} days`, amount, unit: 'days' });
const elements = (clause: string, ...quotes: string[]) =>
  quotes.map((quote, index) => claim(`${clause}.${'abcd'[index]}`, quote));

/** What a model that agrees with the built-in engine would claim of `quotedText()`. */
export const AGREEING = [
  ...elements(
    'decription_of_processing',
    'hosting the order system',
    'for the term of the main agreement',
    'names, email addresses and order histories',
    'the customers and employees',
  ),
  ...elements(
    'controller_obligations',
    'only on the documented instructions',
    'an instruction infringes data protection law',
    'it has a lawful basis',
  ),
  ...elements('confidentiality', 'bound by a written duty of confidentiality'),
  ...elements(
    'security_measures',
    'shall maintain appropriate technical and organisational measures',
    'encryption at rest, multi-factor authentication',
  ),
  ...elements(
    'subprocessing_existing_subprocrs',
    'The Controller authorises the Processor',
    'the sub-processors listed at',
  ),
  ...elements('subprocessing_new_subproccesors', 'at least 30 days before it adds', 'The Controller may object'),
  ...elements(
    'subprcsng_rltnshp_btwn_proc_sub',
    'the same data protection obligations',
    'The Processor remains fully liable',
  ),
  ...elements('data_subjects_rights', 'answering requests from data subjects'),
  ...elements(
    'security_incidents',
    'shall notify the Controller of a personal data breach',
    'without undue delay',
    'describe the nature of the breach',
  ),
  ...elements(
    'processor_assistance_incldpia',
    'data protection impact assessments',
    'prior consultation of the supervisory authority',
  ),
  ...elements(
    'deletion_of_data',
    'return or delete all personal data',
    'at the choice of the Controller',
    'delete any remaining copies',
  ),
  ...elements(
    '3rd_party_audits',
    'all information needed to demonstrate compliance',
    'may audit and inspect the premises',
  ),
  claim('includes_breach_notification_time_period', 'within 48 hours of becoming aware of it', {
    words: '48 hours',
    amount: 48,
    unit: 'hours',
  }),
  claim('prior_notification_new_subprocessor', 'at least 30 days before it adds', days(30)),
  claim('delete_data_does_contract_specify_time_period', 'delete all personal data within 60 days', days(60)),
];

export const agreeingExcept = (...prefixes: string[]) =>
  AGREEING.filter(({ point }) => !prefixes.some((prefix) => point.startsWith(prefix)));

export const ITALIAN = {
  secrecy:
    'Il Responsabile garantisce che le persone autorizzate al trattamento dei dati sono vincolate alla riservatezza.',
  breach:
    'Il Responsabile informa il Titolare di ogni violazione dei dati personali entro ventiquattro ore dalla scoperta.',
};

export const italianDpa: TestFile = {
  name: 'accordo.md',
  content: [
    '# Accordo per il trattamento dei dati',
    'Il Responsabile tratta i dati personali per conto del Titolare, che resta libero di recedere.',
    ITALIAN.secrecy,
    ITALIAN.breach,
  ].join('\n\n'),
};
