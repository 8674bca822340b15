import { Sparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import { countOf } from '#contract/rules/count-of';
import { useAction, useRead, useRefreshOnChange } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { Button } from '#src/ui/button';
import { Notice } from '#src/ui/notice';
import { toast } from '#src/ui/toast-store';

/** Offers to draft every missing entity record at once, and follows the work. */
export function DraftMissing(): ReactElement | null {
  const { data } = useRead('/api/ropa/get_acct_ropa_overview', {}, { isPending: ({ drafting }) => drafting > 0 });
  const draft = useAction('/api/entity/ropa/create_missing_entity_ropas', () =>
    toast('Read each draft against what you really do, then confirm it'),
  );
  const canEdit = useCan('user');
  // A quick draft may never be seen under way, but it leaves fewer to draft.
  useRefreshOnChange(data && [data.draftable, data.drafting > 0].join());
  const { draftable = 0, drafting = 0 } = data ?? {};
  if (!canEdit || draftable + drafting === 0) return null;
  return (
    <Notice tone="neutral">
      <output>
        {drafting > 0
          ? `Generating: ${countOf(drafting, 'record')} to go. You can leave this page.`
          : `${countOf(draftable, 'entity has', 'entities have')} a DPA, but no record yet.`}
      </output>
      <Button $small busy={draft.isPending || drafting > 0} onClick={() => draft.mutate({})}>
        <Sparkles /> Generate from the DPAs
      </Button>
    </Notice>
  );
}
