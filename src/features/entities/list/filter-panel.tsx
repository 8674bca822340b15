import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { EntityFilter } from '#contract/entity-list';
import { COUNTRY_CODES, countryName } from '#contract/rules/countries';
import { ROLE_LABELS, ROLES } from '#contract/rules/roles';
import { useRead } from '#src/lib/queries';
import type { ChangeParams } from '#src/lib/use-list-params';
import { ChipSelect } from '#src/ui/chips';
import { Input, Select } from '#src/ui/controls';
import { followValue } from '#src/ui/follow-value';
import { Labelled } from '#src/ui/labelled';
import { Card, Muted, Stack } from '#src/ui/layout';
import { space } from '#src/ui/theme';
import { DATE_FILTERS, NO_ROLE } from './filter-params';

const DATE_LABELS: Record<(typeof DATE_FILTERS)[number], string> = {
  effectiveDateStart: 'Effective from',
  effectiveDateEnd: 'Effective until',
  dateAddedStart: 'Added from',
  dateAddedEnd: 'Added until',
};

const Panel = styled(Card)`
  display: grid;
  gap: ${space(3)};
  padding: ${space(4)};
  > div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(${space(37)}, 1fr));
    gap: ${space(3)};
  }
`;

const lawOption = (value: string): { value: string; label: string } => ({
  value,
  label: COUNTRY_CODES.includes(value) ? `Governing law: ${countryName(value)}` : value,
});

interface Props {
  filter: EntityFilter;
  change: ChangeParams;
}

export function FilterPanel({ filter, change }: Props): ReactElement {
  const { userRole, flagLevel = '', applicableLaws = [] } = filter;
  const known = useRead('/api/entity/get_applicable_laws', {}).data?.applicable_laws ?? [];
  const laws = [...new Set([...known, ...applicableLaws])]
    .map(lawOption)
    .toSorted((a, b) => a.label.localeCompare(b.label));
  return (
    <Panel as="search" aria-label="Filters">
      <div>
        <Labelled label="Role">
          <Select
            value={userRole === '' ? NO_ROLE : (userRole ?? '')}
            onChange={({ target }) => change({ userRole: target.value })}
          >
            <option value="">Any</option>
            {ROLES.map((role) => (
              <option key={role} value={role || NO_ROLE}>
                {ROLE_LABELS[role]}
              </option>
            ))}
          </Select>
        </Labelled>
        <Labelled label="Open flags">
          <Select value={flagLevel} onChange={({ target }) => change({ flagLevel: target.value })}>
            <option value="">With or without</option>
            <option value="high">High</option>
            <option value="medium">Medium or high</option>
            <option value="low">Any level</option>
          </Select>
        </Labelled>
        <Stack $gap={1}>
          <Muted aria-hidden>Applicable laws</Muted>
          <ChipSelect
            label="Applicable laws"
            prompt={applicableLaws.length > 0 ? 'Or another' : 'Any'}
            options={laws}
            values={applicableLaws}
            onChange={(values) => change({ applicableLaws: values })}
          />
        </Stack>
      </div>
      <div>
        {DATE_FILTERS.map((name) => (
          <Labelled key={name} label={DATE_LABELS[name]}>
            <Input
              type="date"
              max="9999-12-31"
              ref={followValue(filter[name] ?? '')}
              onChange={({ target }) => change({ [name]: target.value }, { replace: true })}
            />
          </Labelled>
        ))}
      </div>
    </Panel>
  );
}
