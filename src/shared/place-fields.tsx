import type { ReactElement } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { COUNTRY_CODES, countryName } from '#contract/rules/countries';
import { REGIONS } from '#contract/rules/regions';
import { SelectField, TextField } from '#src/ui/fields';
import { Columns } from '#src/ui/layout';

export const COUNTRY_OPTIONS = COUNTRY_CODES.map((value) => ({ value, label: countryName(value) })).toSorted((a, b) =>
  a.label.localeCompare(b.label),
);

interface Props {
  /** The names of the two fields. */
  country: string;
  region: string;
  /** What can be chosen instead of a country. */
  otherwise?: { value: string; label: string }[];
}

/** A country, and one of its regions. Another country empties the region. */
export function PlaceFields({ country, region, otherwise = [{ value: '', label: 'Not set' }] }: Props): ReactElement {
  const { setValue } = useFormContext();
  const chosen = useWatch<Record<string, string>>({ name: country }) as string;
  const regions = REGIONS[chosen]?.map((value) => ({ value, label: value }));
  return (
    <Columns>
      <SelectField
        name={country}
        label="Country"
        options={[...otherwise, ...COUNTRY_OPTIONS]}
        rules={{ onChange: () => setValue(region, '', { shouldDirty: true }) }}
      />
      {regions && <SelectField name={region} label="Region" options={[{ value: '', label: 'Not set' }, ...regions]} />}
      {!regions && COUNTRY_CODES.includes(chosen) && <TextField name={region} label="Region" />}
    </Columns>
  );
}
