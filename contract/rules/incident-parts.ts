/** Each is also a blank of the breach notice. Article 33(3) GDPR lists them. */
export const FACT_LABELS = {
  what_happened: 'What happened',
  categories_and_number_of_people: 'Categories and approximate number of people',
  categories_and_number_of_records: 'Categories and approximate number of records',
  likely_consequences: 'Effects and likely consequences',
  measures_taken: 'What we have done, and will do',
  incident_contact: 'Contact for this incident',
  next_update: 'Our next update',
} as const;
export type Fact = keyof typeof FACT_LABELS;
export const FACTS = Object.keys(FACT_LABELS) as [Fact, ...Fact[]];

/** The facts, the effects and the remedy, which Article 33(5) GDPR asks of every record. */
export const REQUIRED_FACTS: Fact[] = ['what_happened', 'likely_consequences', 'measures_taken'];

export const NOT_YET_KNOWN = 'Not yet known';

const AUTHORITY = {
  isAuthority: true,
  rule: 'Without undue delay and within 72 hours, unless a risk to people is unlikely',
};
const INDIVIDUALS = { isAuthority: false, rule: 'Without undue delay, if a high risk to them is likely' };

/** Whom a controller must tell. The EU and the UK are notified separately. */
export const PARTIES = {
  eu_authority: { name: 'EU supervisory authority', law: 'Article 33 GDPR', when: 'controller_eu', ...AUTHORITY },
  uk_authority: { name: 'UK authority (ICO)', law: 'Article 33 UK GDPR', when: 'controller_uk', ...AUTHORITY },
  eu_individuals: { name: 'People affected, EU', law: 'Article 34 GDPR', when: 'controller_eu', ...INDIVIDUALS },
  uk_individuals: { name: 'People affected, UK', law: 'Article 34 UK GDPR', when: 'controller_uk', ...INDIVIDUALS },
} as const;
export type Party = keyof typeof PARTIES;
export const PARTY_IDS = Object.keys(PARTIES) as [Party, ...Party[]];

export const NOTICE_KINDS = { first: 'Breach notice', follow_up: 'Follow-up notice' } as const;
export type NoticeKind = keyof typeof NOTICE_KINDS;
