import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { LAWS, REGIME_LABELS, type Regime } from '#contract/rules/transfers';
import { useAction, useRead } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { ChoiceFilter } from '#src/ui/filters';
import { Muted, Row, Stack } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { space } from '#src/ui/theme';
import { toast } from '#src/ui/toast-store';
import { DecisionList } from './decision-list';

const Setting = styled(Row)`
  select {
    width: ${space(44)};
  }
`;

function UsualLaw({ regime }: { regime: Regime }): ReactElement {
  const change = useAction('/api/ropa/edit_adequacy', () => toast('Saved'));
  return (
    <Stack $gap={1}>
      <Setting>
        <strong>Our usual law</strong>
        {useCan('admin') ? (
          <ChoiceFilter
            label="Our usual law"
            value={regime}
            options={REGIME_LABELS}
            onChange={(chosen) => change.mutate({ function: 'set_regime', regime: chosen as Regime })}
          />
        ) : (
          REGIME_LABELS[regime]
        )}
      </Setting>
      <Muted>
        A country that only a record’s text names is checked under this law, and a new transfer starts with it.
      </Muted>
    </Stack>
  );
}

export function AdequacyPage(): ReactElement {
  const query = useRead('/api/ropa/get_adequacy', {});
  return (
    <Loaded query={query}>
      {({ regime, lists }) => (
        <Stack $gap={8}>
          <UsualLaw regime={regime} />
          {LAWS.map((law) => (
            <DecisionList key={law} law={law} list={lists[law]} />
          ))}
        </Stack>
      )}
    </Loaded>
  );
}
