import { useEffect, useState, type ReactElement } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router-dom';
import { isAtLeast, type UserType } from '#contract/rules/permissions';
import { SECURITY_PATH } from '#src/features/login/paths';
import { useRead } from '#src/lib/queries';
import { useCan, useSession } from '#src/lib/session';
import { forgetTarget, readSession, rememberedTarget, rememberTarget } from '#src/lib/session-storage';
import { toast } from '#src/ui/toast-store';
import { landingFor } from './landing';

const CHANGE_PASSWORD = '/account/change-password';

export function RequireUser(): ReactElement {
  const session = useSession();
  const { pathname, search } = useLocation();
  // Someone who logs out, or whose session expires, has been told why already.
  const [cameSignedIn] = useState(session !== null);
  const isSignedIn = session !== null;

  useEffect(() => {
    if (isSignedIn) return forgetTarget();
    rememberTarget(pathname + search);
    if (cameSignedIn) return;
    toast('Please log in to access this page.', 'warning');
    // Another tab may have signed in a moment ago, and must not be signed out for it.
    if (!readSession()) localStorage.clear();
  }, [isSignedIn, cameSignedIn, pathname, search]);

  if (!session) return <Navigate to="/login" replace />;
  if (session.must_change_password && pathname !== CHANGE_PASSWORD) return <Navigate to={CHANGE_PASSWORD} replace />;
  if (session.must_set_up_two_factor && !session.must_change_password && pathname !== SECURITY_PATH)
    return <Navigate to={SECURITY_PATH} replace />;
  return <Outlet key={session.user_id} />;
}

function RequireType({ type }: { type: UserType }): ReactElement | null {
  const isAllowed = useCan(type);
  // The stored session may be older than a promotion, so nobody is turned away before the server has been asked.
  const { data, isFetching } = useRead('/api/user/get_user_info', {}, { enabled: !isAllowed });
  const isRefused = !isAllowed && !isFetching && !(data && isAtLeast(data.user_info.type, type));
  useEffect(() => {
    if (isRefused) toast('You do not have permission to access this page.', 'warning');
  }, [isRefused]);
  if (isAllowed) return <Outlet />;
  return isRefused ? <Navigate to="/" replace /> : null;
}

export const RequireWriter = (): ReactElement => <RequireType type="user" />;
export const RequireAdmin = (): ReactElement => <RequireType type="admin" />;
export const RequireOwner = (): ReactElement => <RequireType type="owner" />;

export function RequireGuest(): ReactElement {
  return useSession() ? <Navigate to={landingFor(rememberedTarget())} replace /> : <Outlet />;
}
