import type { PostHog } from 'posthog-js/dist/module.slim.no-external';
import type { Installation } from '#contract/installation';
import type { SessionNews } from '#machines/session/setup';
import type { ErrorFacts } from './classify';

type News<Type> = Omit<Extract<SessionNews, { type: Type }>, 'type'>;

/** Every event, with all that it may say. Nothing here can hold what a person wrote. */
interface Events {
  $pageview: object;
  $pageleave: { duration_seconds: number };
  login: News<'loggedIn'>;
  logout: News<'loggedOut'>;
  session_ended: { duration_seconds: number };
  error: ErrorFacts;
}

/** Unset, and all below does nothing, unless the installation has a key. */
let client: Promise<PostHog | undefined> | undefined;
let route = '';

export function connect(settings: NonNullable<Installation['analytics']>): void {
  // A blocker may refuse the library, which is no fault of the app's.
  client = import('./posthog').then(({ startPostHog }) => startPostHog(settings)).catch(() => undefined);
}

/** Such as `/entity/:id/dpa`. It stands for the address in every later event. */
export function setRoute(pattern: string): void {
  route = pattern;
}

export function track<Name extends keyof Events>(name: Name, facts: Events[Name]): void {
  const properties = { ...facts, $pathname: route, $current_url: window.location.origin + route };
  void client?.then((posthog) => posthog?.capture(name, properties));
}

/** By the user's random id alone. Null forgets the last one. */
export function identify(userId: string | null): void {
  void client?.then((posthog) => (userId ? posthog?.identify(userId) : posthog?.reset()));
}
