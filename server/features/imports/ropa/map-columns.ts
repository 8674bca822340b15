import type { RegisterChoices } from '#contract/ropa-imports';
import { groupBy } from '#contract/rules/group-by';
import type { RopaTarget } from '#contract/rules/import-choices';
import type { Role } from '#contract/rules/roles';
import { wordsOf } from './headings/read-label';
import type { Meaning } from './headings/vocabulary';
import { isYesNo } from './join-answers';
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

/** Every activity has these, so a column of "Yes" and "No" that mentions one is a checklist, and "No" is not "None". */
const ALWAYS_THERE: Meaning[] = ['purpose', 'operations', 'subjects', 'data', 'retention', 'security', 'basis'];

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
  const hasRoles = (source: Source): boolean => piecesOf(source).some(({ cell }) => readRole(cell.text));
  const piecesOf = groupBy(pieces, ({ source }) => source);
  const isChecklist = (source: Source): boolean =>
    piecesOf(source).length > 0 && piecesOf(source).every(({ cell, qualifier }) => !qualifier && isYesNo(cell.text));
  const isOfProcessor = filled.has('controller') && filled.has('operations') && !filled.has('purpose');
  const chosen = new Map(part.sources.map((source) => [source, chosenTarget(source, choices)]));
  const isNameChosen = [...chosen.values()].includes('activity_name');

  function propose(source: Source): RopaTarget {
    const { meaning = 'aside', isContact } = source;
    if (SECOND_TO[meaning]?.some((better) => filled.has(better))) return 'note';
    if (meaning === 'role' && !hasRoles(source)) return 'note';
    if (ALWAYS_THERE.includes(meaning) && isChecklist(source)) return 'note';
    // A processor's "Service" is what it sells. Elsewhere it is a department.
    const isProduct = isOfProcessor && /^services?$/i.test(source.label) && !filled.has('name');
    const [whole, contact = whole] = TARGETS[isProduct ? 'name' : meaning];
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
