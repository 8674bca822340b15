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

export function rememberedTarget(): string {
  const path = sessionStorage.getItem(TARGET) ?? '';
  return /^\/(?![/\\])/.test(path) ? path : '/';
}

export function forgetTarget(): void {
  sessionStorage.removeItem(TARGET);
}
