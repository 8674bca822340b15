import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Output } from '#contract/calls';
import { ASSESSMENT_TYPE_IDS, ASSESSMENT_TYPES, type AssessmentSort } from '#contract/rules/assessment-types';
import { Input, Select } from '#src/ui/controls';
import { followValue } from '#src/ui/follow-value';
import { media, space } from '#src/ui/theme';

const SORT_LABELS: Record<AssessmentSort, string> = {
  newest: 'Newest first',
  oldest: 'Oldest first',
  isDone: 'Done first',
  isNotDone: 'Not done first',
  'a-z': 'Name, A to Z',
  'z-a': 'Name, Z to A',
};

const Bar = styled.div`
  display: grid;
  grid-template-columns: 3fr 2fr 2fr 2fr auto;
  gap: ${space(2)};
  ${media.phone} {
    grid-template-columns: 1fr 1fr;
    > :first-child {
      grid-column: 1 / -1;
    }
  }
`;

interface Props {
  values: { name: string; entity: string; type?: string; document?: string; sortBy: AssessmentSort };
  entities: Output<'/api/dpia/get_list_of_dpias'>['entities'];
  onChange: (changes: Record<string, string>) => void;
}

export function Filters({ values, entities, onChange }: Props): ReactElement {
  const select = (name: keyof Props['values'], label: string, options: string[][]): ReactElement => (
    <Select aria-label={label} value={values[name] ?? ''} onChange={({ target }) => onChange({ [name]: target.value })}>
      {options.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </Select>
  );
  return (
    <Bar>
      <Input
        type="search"
        aria-label="Filter by name"
        placeholder="Filter by name"
        maxLength={200}
        ref={followValue(values.name)}
        onChange={({ target }) => onChange({ name: target.value })}
      />
      {select('entity', 'Entity', [
        ['', 'Any entity'],
        ...entities.map(({ entityId, entityName }) => [entityId, entityName]),
      ])}
      {select('type', 'Type', [['', 'Any type'], ...ASSESSMENT_TYPE_IDS.map((id) => [id, ASSESSMENT_TYPES[id].name])])}
      {select('document', 'Document', [
        ['', 'Any progress'],
        ['no', 'No document yet'],
        ['yes', 'Has a document'],
      ])}
      {select('sortBy', 'Order', Object.entries(SORT_LABELS))}
    </Bar>
  );
}
