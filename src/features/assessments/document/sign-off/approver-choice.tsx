import type { ReactElement } from 'react';
import type { SignOff } from '#contract/sign-off';
import { useAction } from '#src/lib/queries';
import { useCan, useSession } from '#src/lib/session';
import { Button } from '#src/ui/button';
import { Select } from '#src/ui/controls';
import { Muted, Stack } from '#src/ui/layout';
import { toast } from '#src/ui/toast-store';
import { useDocument } from '../document-context';

const NOBODY = 'Any administrator';

export function ApproverChoice({ signOff: { approver, possible_approvers } }: { signOff: SignOff }): ReactElement {
  const { dpia_id } = useDocument();
  const { mutate, isPending, variables } = useAction('/api/dpia/doc_name_approver');
  const email = useAction('/api/dpia/doc_email_approver', () => toast('Email sent'));
  const [userId, canEdit, isAdmin] = [useSession()?.user_id, useCan('user'), useCan('admin')];
  if (!canEdit) return <Muted>Approver: {approver?.name ?? NOBODY}</Muted>;
  const offered = possible_approvers.filter(
    ({ user_id }) => isAdmin || user_id !== userId || user_id === approver?.user_id,
  );
  return (
    <>
      <Stack as="label" $gap={1}>
        <Muted as="span">Approver</Muted>
        <Select
          value={(isPending ? variables.approver_id : approver?.user_id) ?? ''}
          onChange={({ target }) => mutate({ dpia_id, approver_id: target.value || null })}
        >
          <option value="">{NOBODY}</option>
          {offered.map(({ user_id, name }) => (
            <option key={user_id} value={user_id}>
              {name}
            </option>
          ))}
        </Select>
      </Stack>
      {approver && approver.user_id !== userId && (
        <Button busy={email.isPending || isPending} onClick={() => email.mutate({ dpia_id })}>
          Ask them by email
        </Button>
      )}
    </>
  );
}
