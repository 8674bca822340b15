import { options } from '../shorthand';

export const PEOPLE = options({
  customers: 'Customers',
  prospects: 'Prospective customers',
  users: 'Users of a website or app',
  employees: 'Employees',
  contractors: 'Contractors',
  applicants: 'Job applicants',
  business_contacts: 'Business contacts',
  patients: 'Patients',
  students: 'Students',
  public: 'Members of the public',
});

export const DATA_CATEGORIES = options({
  contact: 'Names and contact details',
  account: 'Account and sign-in details',
  identity: 'Identity documents and official numbers',
  demographic: 'Age, gender and family details',
  financial: 'Bank and payment details',
  transactions: 'Orders and transactions',
  employment: 'Employment and pay records',
  performance: 'Performance records',
  education: 'Education and work history',
  communications: 'Messages and correspondence',
  recordings: 'Photographs, video or voice recordings',
  usage: 'Usage and activity logs',
  device: 'IP addresses and device identifiers',
  location: 'Location data',
  profiles: 'Scores, profiles and predictions',
  health: 'Health records',
});

export const SPECIAL_CATEGORIES = options({
  health: 'Health data',
  ethnicity: 'Racial or ethnic origin',
  politics: 'Political opinions',
  beliefs: 'Religious or philosophical beliefs',
  union: 'Trade union membership',
  genetic: 'Genetic data',
  biometric: 'Biometric data used to identify someone',
  sexuality: 'Sex life or sexual orientation',
});

export const SECURITY_MEASURES = options({
  encryption_in_transit: 'Encryption in transit',
  encryption_at_rest: 'Encryption at rest',
  pseudonymisation: 'Pseudonymisation',
  access_control: 'Access limited by role',
  mfa: 'Multi-factor authentication',
  logging: 'Logging of access',
  backups: 'Backups',
  patching: 'Vulnerability management',
  penetration_tests: 'Penetration tests',
  physical: 'Physical access controls',
  training: 'Staff training',
  incident_response: 'An incident response plan',
});

export const CERTIFICATIONS = options({
  iso_27001: 'ISO/IEC 27001',
  iso_27701: 'ISO/IEC 27701',
  iso_27018: 'ISO/IEC 27018',
  soc_2: 'SOC 2',
  pci_dss: 'PCI DSS',
  cyber_essentials: 'Cyber Essentials',
});
