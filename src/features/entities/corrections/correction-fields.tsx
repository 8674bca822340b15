import type { ReactElement, ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import type { FindingId } from '#contract/corrections';
import { isClauseId, isInsightId } from '#contract/rules/answers';
import { CLAUSES } from '#contract/rules/clauses';
import { PARTY_ROLE_LABELS, TOOL_LABELS } from '#contract/rules/facts';
import { STATUS_LABELS } from '#contract/rules/finding-words';
import { INSIGHTS } from '#contract/rules/insights';
import { PeriodFields } from '#src/shared/period-fields';
import { PlaceFields } from '#src/shared/place-fields';
import { CheckboxGroup, optionsOf, RadioField, SelectField, TextField } from '#src/ui/fields';
import { Columns } from '#src/ui/layout';
import { FOLLOWS_MAIN_AGREEMENT, kindOf, type TypedCorrection } from './typed-correction';

const NO_COUNTRY = [
  { value: '', label: 'Not stated' },
  { value: FOLLOWS_MAIN_AGREEMENT, label: 'Follows the main agreement' },
];

function ClauseFields({ id }: { id: FindingId }): ReactElement {
  const isPartial = useWatch<TypedCorrection, 'answer'>({ name: 'answer' }) === 'partial';
  const elements = Object.entries(isClauseId(id) ? CLAUSES[id].elements : {});
  return (
    <>
      <RadioField name="answer" label="Status" options={optionsOf(STATUS_LABELS)} />
      {isPartial && elements.length > 1 && (
        <CheckboxGroup
          name="present"
          label="What the contract does cover"
          options={elements.map(([value, { label }]) => ({ value, label }))}
        />
      )}
    </>
  );
}

function InsightFields({ id }: { id: FindingId }): ReactElement {
  const isYes = useWatch<TypedCorrection, 'answer'>({ name: 'answer' }) === 'yes';
  const { desc = '', timed } = isInsightId(id) ? INSIGHTS[id] : {};
  return (
    <>
      <RadioField name="answer" label={desc} options={optionsOf({ yes: 'Yes', no: 'No' })} />
      {isYes && timed && <PeriodFields name="time_period" label="Period" />}
      {isYes && id === 'prior_notification_new_subprocessor' && (
        <PeriodFields name="objection_period" label="Time to object" />
      )}
      {isYes && id === 'delete_data_does_contract_specify_time_period' && (
        <PeriodFields name="backup_period" label="Period for backups" />
      )}
    </>
  );
}

function PartyFields(): ReactNode {
  return useWatch<TypedCorrection, 'parties'>({ name: 'parties' }).map((_, index) => (
    <Columns key={index}>
      <TextField name={`parties.${index}.name`} label={`Party ${index + 1}`} autoComplete="off" />
      <SelectField
        name={`parties.${index}.role`}
        label={`Role of party ${index + 1}`}
        options={optionsOf({ '': 'Not stated', ...PARTY_ROLE_LABELS })}
      />
    </Columns>
  ));
}

export function CorrectionFields({ id }: { id: FindingId }): ReactElement {
  switch (kindOf(id)) {
    case 'clause':
      return <ClauseFields id={id} />;
    case 'insight':
      return <InsightFields id={id} />;
    case 'date':
      return <TextField name="answer" label="Date" type="date" max="9999-12-31" />;
    case 'place':
      return <PlaceFields country="answer" region="region" otherwise={NO_COUNTRY} />;
    case 'parties':
      return <PartyFields />;
    case 'tools':
      return <CheckboxGroup name="tools" label="What transfers rest on" options={optionsOf(TOOL_LABELS)} />;
  }
}
