import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { countOf } from '#contract/rules/count-of';
import { ROLE_LABELS, type Role } from '#contract/rules/roles';
import type { Upload } from '#contract/uploads';
import { call } from '#src/lib/api';
import { RoleMenu } from '#src/shared/role-menu';
import { toast } from '#src/ui/toast-store';
import { inTurn } from '../use-edit';
import { idOf } from './views';

export function SetRole({ uploads }: { uploads: Upload[] }): ReactElement {
  const { mutate, isPending } = useMutation({
    mutationFn: (user_role: Role) =>
      inTurn(() => call('/api/upload_que/set_role', { upload_que_ids: uploads.map(idOf), user_role })),
    onSuccess: (_reply, role) => toast(`${countOf(uploads.length, 'file')}: ${ROLE_LABELS[role]}`),
    onError: ({ message }) => toast(message, 'warning'),
  });
  return <RoleMenu busy={isPending} onChoose={mutate} />;
}
