import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { Output } from '#contract/calls';
import type { Flag } from '#contract/flags';
import { ItemList } from '#src/ui/item-list';
import { Muted, Stack } from '#src/ui/layout';
import { Notice } from '#src/ui/notice';
import { ClearFlagDialog } from './clear-flag-dialog';
import { FlagItem } from './flag-item';
import { MissingClauses } from './missing-clauses';

const GROUPS: { basis: Flag['basis']; title: string }[] = [
  { basis: 'law', title: 'The law requires' },
  { basis: 'preference', title: 'We prefer' },
];

export function FlagsPanel({ entity_flags, missing_clauses }: Output<'/api/entity/get_flags'>): ReactElement {
  const [clearing, setClearing] = useState<Flag>();
  const onInfo = entity_flags.filter(({ flag_type }) => flag_type === 'flags_dpa_info');
  return (
    <>
      {entity_flags.length + missing_clauses.length === 0 && (
        <Notice tone="good">Nothing in this DPA raises a flag.</Notice>
      )}
      {GROUPS.map(({ basis, title }) => {
        const flags = onInfo.filter((flag) => flag.basis === basis);
        const hasClauses = basis === 'law' && missing_clauses.length > 0;
        if (flags.length === 0 && !hasClauses) return null;
        return (
          <Stack key={basis} $gap={2}>
            <h3>{title}</h3>
            {hasClauses && <MissingClauses clauses={missing_clauses} flags={entity_flags} onClear={setClearing} />}
            {flags.length > 0 && (
              <ItemList aria-label={title}>
                {flags.map((flag) => (
                  <FlagItem key={flag.flag_id} flag={flag} onClear={setClearing} />
                ))}
              </ItemList>
            )}
          </Stack>
        );
      })}
      <Muted>
        Flags follow your settings for <Link to="/account/flags/dpa-clauses">clauses</Link> and{' '}
        <Link to="/account/flags/dpa-info">DPA information</Link>.
      </Muted>
      {clearing && <ClearFlagDialog flag={clearing} onClose={() => setClearing(undefined)} />}
    </>
  );
}
