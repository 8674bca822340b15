import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { styled } from 'styled-components';
import type { AuditFilter } from '#contract/audit';
import { EVENT_KIND_LABELS, EVENT_KINDS } from '#contract/rules/audit';
import { useRead } from '#src/lib/queries';
import type { ChangeParams } from '#src/lib/use-list-params';
import { Input, Select } from '#src/ui/controls';
import { followValue } from '#src/ui/follow-value';
import { Labelled } from '#src/ui/labelled';
import { TabButtons } from '#src/ui/tab-buttons';
import { media, space } from '#src/ui/theme';

const DAYS = [
  ['from', 'From'],
  ['until', 'Until'],
] as const;

const Fields = styled.search`
  display: grid;
  grid-template-columns: 3fr 2fr auto auto;
  gap: ${space(3)};
  ${media.narrow} {
    grid-template-columns: 1fr 1fr;
  }
`;

export function AuditFilters({ filter, change }: { filter: AuditFilter; change: ChangeParams }): ReactElement {
  const [params] = useSearchParams();
  const actors = useRead('/api/audit/get_actors', {}).data?.actors ?? [];
  return (
    <>
      <TabButtons
        label="Kind of event"
        values={['', ...EVENT_KINDS]}
        current={filter.kind ?? ''}
        textOf={(kind) => (kind ? EVENT_KIND_LABELS[kind] : 'All')}
        onChoose={(kind) => change({ kind })}
      />
      <Fields aria-label="Filters">
        <Labelled label="Name or IP address">
          <Input
            type="search"
            maxLength={200}
            ref={followValue(filter.txt ?? '')}
            onChange={({ target }) => change({ txt: target.value })}
          />
        </Labelled>
        <Labelled label="Person">
          <Select value={filter.actor_id ?? ''} onChange={({ target }) => change({ user: target.value })}>
            <option value="">Anyone</option>
            {actors.map(({ actor_id, actor_name }) => (
              <option key={actor_id} value={actor_id}>
                {actor_name}
              </option>
            ))}
          </Select>
        </Labelled>
        {DAYS.map(([name, label]) => (
          <Labelled key={name} label={label}>
            <Input
              type="date"
              max="9999-12-31"
              ref={followValue(params.get(name) ?? '')}
              onChange={({ target }) => change({ [name]: target.value }, { replace: true })}
            />
          </Labelled>
        ))}
      </Fields>
    </>
  );
}
