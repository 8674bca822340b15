import type { ColumnTarget } from '#contract/rules/import-choices';
import { says, type Heading } from './read-heading';
import { NOT_THEIR_CONTACT, type Meaning } from './vocabulary';

export const PARTY: Meaning[] = ['party', 'vendor', 'subProcessor', 'customer'];
const PERSON: Meaning[] = ['contact', 'name', 'first', 'last', 'email', 'phone'];

interface Rule {
  target: ColumnTarget;
  /** The heading says something of each of these lists, and nothing but them, `may` and whose column it is. */
  needs: Meaning[][];
  may?: Meaning[];
  /** Unknown words tell one contact from another. Elsewhere they change the subject, as in "Hosting country". */
  isContact?: true;
}

/** The first that fits wins. */
const RULES: Rule[] = [
  { target: 'dpo', needs: [['dpo']], may: PERSON, isContact: true },
  { target: 'eu_rep', needs: [['euRep']], may: PERSON, isContact: true },
  { target: 'dpo', needs: [['dpo'], ['email'], ['address']] },
  { target: 'eu_rep', needs: [['euRep'], ['email'], ['address']] },
  { target: 'contact_email', needs: [['email']], may: [...PERSON, 'address', 'legal'], isContact: true },
  { target: 'contact_phone', needs: [['phone'], ['contact']], isContact: true },
  { target: 'entity_phone_number', needs: [['phone']], may: ['seat'] },
  { target: 'contact_job_title', needs: [['job', 'role'], ['contact']], isContact: true },
  { target: 'contact_job_title', needs: [['job']] },
  { target: 'contact_last_name', needs: [['last']], may: ['name', 'contact'] },
  { target: 'contact_name', needs: [['first']], may: ['name', 'last', 'contact'] },
  { target: 'contact_name', needs: [['contact']], may: ['name', 'legal'], isContact: true },
  {
    target: 'entity_address',
    needs: [['address', 'addressPart', 'houseNumber']],
    may: ['legal', 'seat', 'contact', 'country', 'name'],
  },
  { target: 'entity_country', needs: [['country']], may: ['legal', 'seat', 'location', 'name', 'region'] },
  { target: 'entity_country', needs: [['seat']], may: ['legal', 'location'] },
  { target: 'entity_country', needs: [['location'], ['party', 'legal']] },
  { target: 'entity_region', needs: [['region']] },
  { target: 'is_independent_controller', needs: [['independent'], ['controller']] },
  { target: 'user_role', needs: [['role']], may: ['our', 'their', 'controller'] },
  { target: 'user_role', needs: [['controller'], ['vendor']] },
  { target: 'effective_date', needs: [['start', 'signed']], may: ['date', 'contract'] },
  { target: 'effective_date', needs: [['contract']], may: ['date'] },
  { target: 'archived', needs: [['archived']] },
  { target: 'active', needs: [['active']] },
  { target: 'entity_legal_name', needs: [['legal']], may: ['name'] },
  { target: 'entity_name', needs: [[...PARTY, 'name', 'tool']] },
];

function fits(heading: Heading, { needs, may = [], isContact }: Rule): boolean {
  const allowed = [...needs.flat(), ...may, ...PARTY];
  const unknown = heading.others.filter((word) => !/^\d$/.test(word));
  if (isContact ? unknown.length > 2 || NOT_THEIR_CONTACT.test(heading.words) : unknown.length > 0) return false;
  return needs.every((any) => says(heading, ...any)) && [...heading.meanings].every((said) => allowed.includes(said));
}

/** What a column is by its heading alone. */
export function headingTarget(heading: Heading): ColumnTarget {
  // "Vendor name and address" is the only place where the names stand.
  if (says(heading, 'name') && says(heading, 'address') && !says(heading, ...PERSON.filter((one) => one !== 'name')))
    return 'entity_name';
  return RULES.find((rule) => fits(heading, rule))?.target ?? 'note';
}
