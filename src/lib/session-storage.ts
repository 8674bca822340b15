import type { Session } from '#contract/auth';

const SESSION = 'proviso.session';
const TARGET = 'proviso.target';

/** Local storage is what lets all tabs share one session. */
export function readSession(): Session | null {
  try {
    const stored = JSON.parse(localStorage.getItem(SESSION) ?? 'null') as Partial<Session> | null;
    return stored?.user_id && stored.access_token ? (stored as Session) : null;
  } catch {
    return null;
  }
}

export function storeSession(session: Session): void {
  localStorage.setItem(SESSION, JSON.stringify(session));
}

/** Gives the function that stops listening. */
export function onOtherTabChange(listener: (session: Session | null) => void): () => void {
  const onStorage = ({ key }: StorageEvent): void => {
    if (key === SESSION || key === null) listener(readSession());
  };
  window.addEventListener('storage', onStorage);
  return () => window.removeEventListener('storage', onStorage);
}

/** The target is kept for this tab alone, where clearing local storage leaves it be. */
export function rememberTarget(path: string): void {
  sessionStorage.setItem(TARGET, path);
}

/** A link can name the target, so it must be a path that no browser reads as another site, and no way of signing in. */
export function rememberedTarget(): string {
  const path = sessionStorage.getItem(TARGET) ?? '';
  if (!/^\/(?!\/)/.test(path) || /[\\\p{Cc}]/u.test(path.split(/[?#]/)[0] ?? '')) return '/';
  const { pathname, search, hash } = new URL(path, window.location.origin);
  return /^\/(\/|login\b)/i.test(pathname) ? '/' : pathname + search + hash;
}

export function forgetTarget(): void {
  sessionStorage.removeItem(TARGET);
}
