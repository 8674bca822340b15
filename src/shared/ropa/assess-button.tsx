import { useMutation } from '@tanstack/react-query';
import { ClipboardList } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { builderAddress } from '#contract/rules/assessment-addresses';
import { UNKNOWN_DESTINATION } from '#contract/rules/transfers';
import type { Transfer } from '#contract/transfers';
import { call } from '#src/lib/api';
import { Button } from '#src/ui/button';
import { toast } from '#src/ui/toast-store';

/** The step from a transfer to its assessment. One that only the text names is first recorded as it was read. */
export function AssessButton({ ropa_id, transfer }: { ropa_id: string; transfer: Transfer }): ReactElement | null {
  const navigate = useNavigate();
  const assess = useMutation({
    async mutationFn() {
      const transfer_id =
        transfer.transfer_id ?? (await call('/api/ropa/new_transfer', { ropa_id, transfer })).transfer_id;
      return call('/api/ropa/assess_transfer', { transfer_id });
    },
    onSuccess: ({ dpia_id }) => void navigate(builderAddress(dpia_id, 'questionnaire')),
    onError: ({ message }) => toast(message, 'warning'),
  });
  const isWanted = transfer.status === 'no_valid_tool' || transfer.status === 'assessment_missing';
  if (!isWanted || transfer.assessment_id || transfer.destination === UNKNOWN_DESTINATION) return null;
  return (
    <Button $small busy={assess.isPending} onClick={() => assess.mutate()}>
      <ClipboardList /> Start assessment
    </Button>
  );
}
