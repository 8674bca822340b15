import { UserRoundCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { EntityRecord, RopaFlag } from '#contract/entity-ropa';
import { countOf } from '#contract/rules/count-of';
import type { Side } from '#contract/rules/ropa';
import { ROPA_TEXT_FIELDS } from '#contract/rules/ropa-fields';
import { formatInstant } from '#src/lib/format';
import { useAction } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { CompletenessCard } from '#src/shared/ropa/completeness';
import { Badge } from '#src/ui/badge';
import { Button } from '#src/ui/button';
import { Card, Columns, Muted, Stack } from '#src/ui/layout';
import { Notice } from '#src/ui/notice';
import { Spinner } from '#src/ui/progress';
import { useEntity } from '../use-entity';

const Cards = styled(Columns)`
  align-items: stretch;
`;

/** The cards say the others in their own way. */
const WARNED_OF: RopaFlag['flag'][] = ['no_transfer_tool', 'outdated', 'review_due'];

function standingOf({ draft, sources, confirmed_by, confirmed_at }: EntityRecord): string {
  if (draft?.status === 'processing')
    return 'Reading the DPA. You can go on typing: nothing that you enter is replaced.';
  if (confirmed_at) return `By ${confirmed_by}, ${formatInstant(confirmed_at)}.`;
  const drafted = Object.keys(sources).length;
  if (drafted > 0)
    return `${countOf(drafted, 'field comes', 'fields come')} from the DPA. Check each against what you really do, then confirm.`;
  return draft?.status === 'done'
    ? 'The DPA gave nothing to add. Fill in the rest, then confirm.'
    : 'Fill it in, then confirm.';
}

function ConfirmationCard({ record, side }: { record: EntityRecord; side: Side }): ReactElement {
  const { entity_id } = useEntity();
  const vouch = useAction('/api/entity/ropa/confirm_entity_ropa');
  const canEdit = useCan('user');
  const isDrafting = record.draft?.status === 'processing';
  const title = record.confirmed_at ? 'Confirmation' : 'Not confirmed yet';
  // What the user has typed may still be on its way, so only the drafted words are held to what was shown.
  const previous_data = Object.fromEntries(
    ROPA_TEXT_FIELDS.filter((field) => field in record.sources).map((field) => [field, record[field]]),
  );
  return (
    <Card $padded>
      <Stack $gap={3}>
        <h2>{isDrafting ? 'Generating' : title}</h2>
        {isDrafting && <Spinner />}
        {!isDrafting && record.confirmed_at && (
          <div>
            <Badge $tone="good">
              <UserRoundCheck /> Confirmed
            </Badge>
          </div>
        )}
        <Muted as="output">{standingOf(record)}</Muted>
        {canEdit && !isDrafting && (
          <div>
            <Button
              $look={record.confirmed_at ? 'plain' : 'primary'}
              busy={vouch.isPending}
              onClick={() => vouch.mutate({ entity_id, side, previous_data })}
            >
              {record.confirmed_at ? 'Confirm again' : 'Confirm record'}
            </Button>
          </div>
        )}
      </Stack>
    </Card>
  );
}

export function RecordStatus({
  record,
  side,
  flags,
}: {
  record: EntityRecord;
  side: Side;
  flags: RopaFlag[];
}): ReactElement {
  const { status, notice } = record.draft ?? {};
  return (
    <Stack $gap={3}>
      {notice && <Notice tone={status === 'failed' ? 'bad' : 'neutral'}>{notice}</Notice>}
      {flags
        .filter(({ flag }) => WARNED_OF.includes(flag))
        .map(({ flag, text }) => (
          <Notice key={flag} tone="warning">
            {text}
          </Notice>
        ))}
      <Cards>
        <ConfirmationCard record={record} side={side} />
        <CompletenessCard record={record} />
      </Cards>
    </Stack>
  );
}
