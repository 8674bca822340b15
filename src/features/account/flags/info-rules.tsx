import type { ReactElement } from 'react';
import { useController, useFormContext } from 'react-hook-form';
import { period } from '#contract/findings';
import type { InfoRules } from '#contract/flag-settings';
import { FACT_LABELS } from '#contract/rules/facts';
import { TERMS, type DATE_ITEMS, type PLACE_ITEMS, type TermItem } from '#contract/rules/flags';
import { INSIGHTS, type TextInsightId } from '#contract/rules/insights';
import { COUNTRY_OPTIONS } from '#src/shared/place-fields';
import { ChipSelect } from '#src/ui/chips';
import { Input, Select } from '#src/ui/controls';
import { LevelSelect, RuleRow } from './rule-row';

function Level({ item, name }: { item: keyof InfoRules; name: string }): ReactElement {
  return <LevelSelect field={`${item}.level`} label={`${name}: flag`} />;
}

export function TermRule({ item }: { item: TermItem }): ReactElement {
  const { register } = useFormContext<InfoRules>();
  const { name, bound, law } = TERMS[item];
  return (
    <RuleRow name={`${name}, ${bound}`} hint={`The law requires ${law}.`}>
      <Input
        type="number"
        min={1}
        aria-label={`${name}: period`}
        {...register(`${item}.period.amount`, { valueAsNumber: true })}
      />
      <Select aria-label={`${name}: unit`} {...register(`${item}.period.unit`)}>
        {period.shape.unit.options.map((unit) => (
          <option key={unit} value={unit}>
            {unit.replace('_', ' ')}
          </option>
        ))}
      </Select>
      <Level item={item} name={name} />
    </RuleRow>
  );
}

export function InsightRule({ item }: { item: TextInsightId }): ReactElement {
  const { field } = useController<InfoRules, `${TextInsightId}.when`>({ name: `${item}.when` });
  const { name, desc } = INSIGHTS[item];
  return (
    <RuleRow name={name} hint={desc}>
      <Select
        aria-label={`${name}: when`}
        value={String(field.value)}
        onChange={({ target }) => field.onChange(target.value === 'true')}
      >
        <option value="true">If found</option>
        <option value="false">If not found</option>
      </Select>
      <Level item={item} name={name} />
    </RuleRow>
  );
}

export function PlaceRule({ item }: { item: (typeof PLACE_ITEMS)[number] }): ReactElement {
  const { field } = useController<InfoRules, `${typeof item}.countries`>({ name: `${item}.countries` });
  const name = `${FACT_LABELS[item]} outside these countries`;
  const countries = (
    <ChipSelect
      label={`${FACT_LABELS[item]}: accepted countries`}
      prompt="Add a country"
      options={COUNTRY_OPTIONS}
      values={field.value}
      onChange={field.onChange}
    />
  );
  return (
    <RuleRow name={name} hint="The European Union stands for each of its member states." below={countries}>
      <Level item={item} name={name} />
    </RuleRow>
  );
}

export function DateRule({ item, name }: { item: (typeof DATE_ITEMS)[number]; name: string }): ReactElement {
  return (
    <RuleRow name={name}>
      <Input
        type="date"
        max="9999-12-31"
        aria-label={`${name}: date`}
        {...useFormContext<InfoRules>().register(`${item}.date`)}
      />
      <Level item={item} name={name} />
    </RuleRow>
  );
}

export function EmptyRule({ item, name }: { item: keyof InfoRules; name: string }): ReactElement {
  return (
    <RuleRow name={name}>
      <Level item={item} name={name} />
    </RuleRow>
  );
}
