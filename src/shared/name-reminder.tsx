import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useRead } from '#src/lib/queries';
import { Notice } from '#src/ui/notice';

/** Asks an owner whom `create-account` named after their address for a real name, before it goes on a document. */
export function NameReminder(): ReactElement | null {
  const user = useRead('/api/user/get_user_info', {}).data?.user_info;
  if (!user?.email.startsWith(`${user.user_display_name}@`)) return null;
  return (
    <Notice tone="warning">
      <p>
        What you approve, confirm or compile will be signed “{user.user_display_name}”.{' '}
        <Link to="/account/profile">Give your full name</Link>
      </p>
    </Notice>
  );
}
