import type { ImportedFields } from '#contract/imports';
import type { Relationship } from '#contract/rules/import-choices';
import { ROLE_LABELS } from '#contract/rules/roles';
import type { Cell } from '#server/reading/sheets/workbook';
import type { SourceColumn } from '../columns/find-table';
import { plainWords, readHeading, says, type Heading } from '../columns/read-heading';

export type RoleFields = Pick<ImportedFields, 'user_role' | 'is_sub_processor' | 'is_independent_controller'>;

/** `user_role` is our own role, so a vendor makes us the controller. */
export const ROLE_FIELDS: Record<Relationship, RoleFields> = {
  vendor: { user_role: 'Controller' },
  'sub-processor': { user_role: 'Controller', is_sub_processor: true },
  customer: { user_role: 'Processor' },
  both: { user_role: 'Both' },
  independent: { is_independent_controller: true },
  none: {},
};

const OUR_LABELS = new Map<string, Relationship>([
  [plainWords(ROLE_LABELS.Controller), 'vendor'],
  [plainWords(ROLE_LABELS.Processor), 'customer'],
  [plainWords(ROLE_LABELS.Both), 'both'],
  [plainWords(ROLE_LABELS['']), 'none'],
]);
const isOurLabel = (text: string): boolean => OUR_LABELS.has(plainWords(text));

/** As in "Customer - Direct". A second role after the dash is no remark. */
export const ROLE_REMARK = / [-–] (?!.*(?:controller|processor|vendor|supplier|customer|client)).+/i;
const BOTH = /^(?:both|les deux|beides?|ambos|ambas)$/;
const KIND_OF_PARTY = /^(?:type?|art|soort|tipo)$/;
const PROCESSOR = /^(?:processor|soustraitant|auftragsverarbeiter|verwerker|encargado)s?$/;

/** "Processor" and "controller" can be said of either party; the other words only of the other one. */
type RoleWord = Relationship | 'processor' | 'controller' | 'mixed';

/** What a heading such as "Vendor" says of every party under it. */
export function impliedBy(heading: Heading): Relationship | undefined {
  if (says(heading, 'customer')) return says(heading, 'vendor', 'subProcessor') ? undefined : 'customer';
  if (says(heading, 'vendor')) return 'vendor';
  return says(heading, 'subProcessor') ? 'sub-processor' : undefined;
}

function readRoleWord(text: string): RoleWord | undefined {
  const label = OUR_LABELS.get(plainWords(text));
  const said = readHeading(text.replace(ROLE_REMARK, ''));
  if (label) return label;
  if (BOTH.test(said.words)) return 'both';
  if (said.others.length > 0) return undefined;
  if (says(said, 'controller')) {
    if (says(said, 'vendor', 'subProcessor')) return 'mixed';
    return says(said, 'independent') ? 'independent' : 'controller';
  }
  if (PROCESSOR.test(said.words)) return 'processor';
  return says(said, 'customer') && says(said, 'vendor') ? 'both' : impliedBy(said);
}

export const isRoleWord = ({ text }: Cell): boolean => readRoleWord(text) !== undefined;

/** One "Vendor" or "Customer" shows that the whole column speaks of the other party. */
function describesThem(text: string): boolean {
  const word = isOurLabel(text) ? undefined : readRoleWord(text);
  return word === 'vendor' || word === 'sub-processor' || word === 'customer';
}

/** Gives what a word of the column means: "unclear" if it needs a question, and nothing if it is not a role. */
export function roleReader(
  { heading, values }: SourceColumn,
  ofList: Relationship | undefined,
): (text: string) => Relationship | 'unclear' | undefined {
  const words = new Map([...new Set(values.map(({ text }) => text))].map((text) => [text, readRoleWord(text)]));
  const kind = impliedBy(heading) ?? ofList;
  const areVendors = kind === 'vendor' || kind === 'sub-processor';
  const isTheirs =
    areVendors ||
    says(heading, 'their', 'party', 'customer') ||
    KIND_OF_PARTY.test(heading.words) ||
    [...words.keys()].some(describesThem);

  return (text) => {
    const word = words.get(text);
    if (word === 'mixed') return 'unclear';
    if (says(heading, 'our')) {
      if (word === 'controller') return 'vendor';
      if (word === 'processor') return 'customer';
      // We are the vendor or the customer here, unless the words are those of Proviso's own screens.
      return word && word !== 'both' && !isOurLabel(text) ? 'unclear' : word;
    }
    if (word === 'processor' && kind === 'sub-processor') return kind;
    if (word === 'processor') return isTheirs ? 'vendor' : 'unclear';
    // A controller may be a customer, or a party with which we share data.
    if (word === 'controller') return 'unclear';
    // In a vendor list, "both" tends to mean that the vendor also uses the data for itself.
    return word === 'both' && areVendors && BOTH.test(plainWords(text)) ? 'unclear' : word;
  };
}
