import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import type { InsightEntity, Shortfall } from '#contract/insights';
import { ROLE_LABELS } from '#contract/rules/roles';
import { Quote } from '#src/shared/quote';
import { Muted } from '#src/ui/layout';
import { RowLink } from '#src/ui/table';

type Listed = Pick<
  InsightEntity | Shortfall,
  'entity_id' | 'entity_name' | 'user_role' | 'is_sub_processor' | 'source'
>;

const termsAddress = (entityId: string): string => `/entity/${entityId}/dpa?tab=terms`;

export function NameCell({ entity_id, entity_name, user_role, is_sub_processor }: Listed): ReactElement {
  return (
    <>
      <RowLink to={termsAddress(entity_id)}>{entity_name}</RowLink>
      <Muted>
        {ROLE_LABELS[user_role]}
        {is_sub_processor && ' · Sub-processor'}
      </Muted>
    </>
  );
}

/** Pressing the quote opens the contract at those words. */
export function SourceCell({ entity_id, source }: Listed): ReactElement | null {
  const navigate = useNavigate();
  if (!source) return null;
  const open = (): void =>
    void navigate(`${termsAddress(entity_id)}&page=${source.page}`, {
      state: { evidence: source, textId: source.text_id },
    });
  return <Quote evidence={source} lines={3} onShow={open} />;
}
