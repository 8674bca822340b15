import type { ReactElement } from 'react';
import type { Output } from '#contract/calls';
import { ASSESSMENT_TYPE_IDS, ASSESSMENT_TYPES, type AssessmentSort } from '#contract/rules/assessment-types';
import { byId } from '#contract/rules/by-id';
import { ChoiceFilter, FilterRow, TextFilter } from '#src/ui/filters';

const SORT_LABELS: Record<AssessmentSort, string> = {
  newest: 'Newest first',
  oldest: 'Oldest first',
  isDone: 'Done first',
  isNotDone: 'Not done first',
  'a-z': 'Name, A to Z',
  'z-a': 'Name, Z to A',
};

const TYPES = { '': 'Any type', ...byId(ASSESSMENT_TYPE_IDS, (id) => ASSESSMENT_TYPES[id].name) };
const STAGES = { '': 'Any progress', no: 'No document yet', yes: 'Has a document' };

interface Props {
  values: { name: string; entity: string; type?: string; document?: string; sortBy: AssessmentSort };
  entities: Output<'/api/dpia/get_list_of_dpias'>['entities'];
  onChange: (changes: Record<string, string>) => void;
}

export function Filters({ values, entities, onChange }: Props): ReactElement {
  const names = Object.fromEntries(entities.map(({ entityId, entityName }) => [entityId, entityName]));
  const choice = (name: keyof Props['values'], label: string, options: Record<string, string>): ReactElement => (
    <ChoiceFilter
      label={label}
      value={values[name]}
      options={options}
      onChange={(value) => onChange({ [name]: value })}
    />
  );
  return (
    <FilterRow>
      <TextFilter value={values.name} onChange={(name) => onChange({ name })} />
      {choice('entity', 'Entity', { '': 'Any entity', ...names })}
      {choice('type', 'Type', TYPES)}
      {choice('document', 'Document', STAGES)}
      {choice('sortBy', 'Order', SORT_LABELS)}
    </FilterRow>
  );
}
