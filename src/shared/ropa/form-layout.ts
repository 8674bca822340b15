import type { Role } from '#contract/rules/roles';
import type { RopaTextField } from '#contract/rules/ropa-fields';

export const PARTY_FIELDS: RopaTextField[] = [
  'entity_name',
  'entity_contact',
  'dpo_name',
  'dpo_contact',
  'representative_name',
  'representative_contact',
];

/** Those for which "None" is a likely answer. */
export const OFFERS_NONE: RopaTextField[] = [
  'article_9_condition',
  'dpo_name',
  'representative_name',
  'recipients',
  'countries',
  'safeguards',
];

export const HINTS: Partial<Record<RopaTextField, string>> = {
  activity_owner: 'The person in the business who can change or stop it.',
  purpose_processing: 'Why the data is used. Write one to a line, or choose from the list.',
  categories_of_processing: 'What is done with the data.',
  data_subjects: 'Whose data it is.',
  article_9_condition: 'Needed for health data and the other special categories.',
  entity_name: 'The controller that we serve, or a joint controller or vendor.',
  recipients: 'Who gets to see the data, processors included.',
  countries: 'Where the data goes abroad, remote access included. Proviso checks each country that you name.',
  retention_schedule: 'How long each kind of data is kept, or how that is decided.',
  toms: 'A general description of the technical and organisational measures.',
  comments: 'Never part of the account ROPA.',
};

/** Beside a company's name, a bare "Controller" would be taken for its role. */
export const OUR_ROLE: Record<Role, string> = {
  '': 'Role not set',
  Controller: 'As controller',
  Processor: 'As processor',
  Both: 'As both',
};

export const ROLE_CHOICES: Record<Role, string> = {
  '': 'Role not set',
  Controller: 'Controller: we decide why and how',
  Processor: 'Processor: we act for a customer',
  Both: 'Both',
};
