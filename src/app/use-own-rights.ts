import { useEffect } from 'react';
import { permissionFlags } from '#contract/rules/permissions';
import { useRead } from '#src/lib/queries';
import { amendSession, isAdmitted, sessionActor, useSession } from '#src/lib/session';

/** Shows a type that a colleague has changed: on loading, on coming back to the tab, and after any change. */
export function useOwnRights(): void {
  const type = useRead('/api/user/get_user_info', {}, { enabled: isAdmitted(useSession()) }).data?.user_info.type;
  useEffect(() => {
    if (!type) return;
    const held = sessionActor().getSnapshot().context.session?.user_permissions;
    const user_permissions = permissionFlags(type);
    if (user_permissions.join() !== held?.join()) amendSession({ user_permissions });
  }, [type]);
}
