import type { DataRouter } from 'react-router-dom';
import { uncaught } from '#src/lib/analytics/classify';
import { reportError } from '#src/lib/analytics/report-error';
import { connect, identify, setRoute, track } from '#src/lib/analytics/track';
import { installation } from '#src/lib/installation';
import { sessionActor } from '#src/lib/session';

/** Starts an event's clock. The function given back sends the event, the first time that it is called. */
function timed(name: '$pageleave' | 'session_ended'): () => void {
  const start = performance.now();
  let isSent = false;
  return () => {
    if (!isSent) track(name, { duration_seconds: Math.round(performance.now() - start) / 1000 });
    isSent = true;
  };
}

function watchPages(router: DataRouter): void {
  let shown: string | undefined;
  let leave: (() => void) | undefined;
  function view(): void {
    const { location, matches } = router.state;
    leave?.();
    shown = location.pathname;
    setRoute(`/${matches.flatMap(({ route }) => route.path ?? []).join('/')}`);
    track('$pageview', {});
    leave = timed('$pageleave');
  }
  view();
  router.subscribe(({ location }) => location.pathname !== shown && view());
  window.addEventListener('pagehide', () => leave?.());
  window.addEventListener('pageshow', ({ persisted }) => persisted && view());
}

function watchSession(): void {
  const actor = sessionActor();
  let userId: string | null = null;
  let end: (() => void) | undefined;
  function follow(): void {
    const present = actor.getSnapshot().context.session?.user_id ?? null;
    if (present === userId) return;
    end?.();
    if (userId) identify(null);
    if (present) identify(present);
    userId = present;
    end = present ? timed('session_ended') : undefined;
  }
  follow();
  actor.subscribe(follow);
  actor.on('loggedIn', ({ method }) => {
    follow();
    track('login', { method });
  });
  actor.on('loggedOut', ({ reason }) => track('logout', { reason }));
  window.addEventListener('pagehide', () => end?.());
  window.addEventListener('pageshow', ({ persisted }) => persisted && userId && (end = timed('session_ended')));
}

export function startAnalytics(router: DataRouter): void {
  // Whoever answers a notice is no user of the installation, and is not counted.
  if (!installation.analytics || window.location.pathname.startsWith('/respond/')) return;
  void connect(installation.analytics);
  watchPages(router);
  watchSession();
  window.addEventListener('error', ({ error }) => reportError(uncaught('window', error)));
  window.addEventListener('unhandledrejection', ({ reason }) => reportError(uncaught('rejection', reason)));
}
