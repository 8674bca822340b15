import type { RegisterChoices } from '#contract/ropa-imports';
import type { RopaTarget } from '#contract/rules/import-choices';
import type { Role } from '#contract/rules/roles';
import { wordsOf } from './headings/read-label';
import type { Meaning } from './headings/vocabulary';
import type { Part, Source } from './layouts/found';
import { readRole } from './read-role';

const TARGETS: Record<Meaning, [whole: RopaTarget, contact?: RopaTarget]> = {
  name: ['activity_name'],
  bareName: ['activity_name'],
  description: ['purpose_processing'],
  reference: ['note'],
  role: ['user_role'],
  owner: ['activity_owner'],
  department: ['activity_owner'],
  purpose: ['purpose_processing'],
  operations: ['categories_of_processing'],
  subjects: ['data_subjects'],
  data: ['personal_data_processed'],
  special: ['personal_data_processed'],
  recipients: ['recipients'],
  countries: ['countries'],
  safeguards: ['safeguards'],
  retention: ['retention_schedule'],
  security: ['toms'],
  basis: ['lawful_basis'],
  condition: ['article_9_condition'],
  review: ['review_date'],
  updated: ['last_updated'],
  comments: ['comments'],
  controller: ['entity_name', 'entity_contact'],
  counterparty: ['entity_name', 'entity_contact'],
  processor: ['recipients', 'note'],
  dpo: ['dpo_name', 'dpo_contact'],
  representative: ['representative_name', 'representative_contact'],
  aside: ['note'],
};

/** What a column gives way to, where the table has both. */
const SECOND_TO: Partial<Record<Meaning, Meaning[]>> = {
  bareName: ['name'],
  description: ['purpose', 'operations'],
  department: ['owner'],
};

/** The same heading becomes the same field on every sheet, so that one choice serves a workbook of forms. */
export const keyOf = ({ label }: Pick<Source, 'label'>): string => wordsOf(label) || encodeURIComponent(label);

export const isNamedBy = (source: Source, key: string): boolean =>
  key === source.letter || (!/^[A-Z]$/.test(key) && [key, keyOf({ label: key })].includes(keyOf(source)));

export function chosenTarget(source: Source, { columns }: RegisterChoices): RopaTarget | undefined {
  return columns?.findLast(([key]) => isNamedBy(source, key))?.[1];
}

export type TargetOf = (source: Source, role: Role) => RopaTarget;

export function mapColumns(part: Part, choices: RegisterChoices): TargetOf {
  const pieces = part.activities.flatMap((activity) => activity.pieces);
  const filled = new Set(pieces.map(({ source }) => source.meaning));
  const hasRoles = (source: Source): boolean =>
    pieces.some((piece) => piece.source === source && readRole(piece.cell.text));
  const chosen = new Map(part.sources.map((source) => [source, chosenTarget(source, choices)]));
  const isNameChosen = [...chosen.values()].includes('activity_name');

  function propose(source: Source): RopaTarget {
    const { meaning = 'aside', isContact } = source;
    if (SECOND_TO[meaning]?.some((better) => filled.has(better))) return 'note';
    if (meaning === 'role' && !hasRoles(source)) return 'note';
    const [whole, contact = whole] = TARGETS[meaning];
    if (whole === 'activity_name' && isNameChosen) return 'note';
    return isContact ? contact : whole;
  }

  const proposed = new Map(part.sources.map((source) => [source, propose(source)]));
  return (source, role) => {
    // In a controller's record "the controller" is ourselves, and so are its officers. The fields are the other party's.
    const isOurs =
      role === 'Controller'
        ? filled.has('controller') && ['controller', 'dpo', 'representative'].includes(source.meaning ?? '')
        : source.meaning === 'processor' && part.layout === 'form' && !/sub|unter|ult[eé]rieur/i.test(source.label);
    return chosen.get(source) ?? (isOurs ? 'note' : (proposed.get(source) ?? 'note'));
  };
}
