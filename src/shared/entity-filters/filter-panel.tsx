import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { EntityFilter } from '#contract/entity-list';
import { CLAUSE_IDS, CLAUSES } from '#contract/rules/clauses';
import { COUNTRY_CODES, countryName } from '#contract/rules/countries';
import { CLAUSE_STATUSES, STATUS_LABELS } from '#contract/rules/finding-words';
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
  const { userRole, flagLevel, worstFlag, clause = '', clauseStatus = 'missing', applicableLaws = [] } = filter;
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
          <Select
            value={
              worstFlag && worstFlag !== 'high' ? `worstFlag=${worstFlag}` : `flagLevel=${worstFlag ?? flagLevel ?? ''}`
            }
            onChange={({ target }) =>
              change({ flagLevel: '', worstFlag: '', ...Object.fromEntries(new URLSearchParams(target.value)) })
            }
          >
            <option value="flagLevel=">With or without</option>
            <option value="flagLevel=high">High</option>
            <option value="flagLevel=medium">Medium or high</option>
            <option value="flagLevel=low">Any level</option>
            <option value="worstFlag=medium">Medium at worst</option>
            <option value="worstFlag=low">Only low</option>
          </Select>
        </Labelled>
        <Labelled label="Article 28 check">
          <Select value={clause} onChange={({ target }) => change({ clause: target.value })}>
            <option value="">Any</option>
            {CLAUSE_IDS.map((id) => (
              <option key={id} value={id}>
                {CLAUSES[id].name}
              </option>
            ))}
          </Select>
        </Labelled>
        {clause && (
          <Labelled label="Its status">
            <Select value={clauseStatus} onChange={({ target }) => change({ clauseStatus: target.value })}>
              {CLAUSE_STATUSES.map((status) => (
                <option key={status} value={status}>
                  {STATUS_LABELS[status]}
                </option>
              ))}
            </Select>
          </Labelled>
        )}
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
